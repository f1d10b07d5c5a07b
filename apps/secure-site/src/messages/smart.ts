export const smart = {
  titles: {
    grant: 'Give a permission',
    revoke: 'Revoke a permission',
    move: 'Move everything to your plain account',
  },
  preview: 'What this does',
  leaves: 'Leaves',
  leavesWithFee: 'Leaves, with the fee',
  arrives: 'Arrives',
  mayTake: (spender: string) => `${spender} may take`,
  unlimited: (symbol: string) => `Unlimited ${symbol}`,
  all: (symbol: string) => `Every ${symbol} item`,
  item: (symbol: string, id: string, count: string) =>
    `${count === '1' ? '' : `${count} × `}${symbol} #${id}`,
  balances: 'Your balances',
  unchanged: 'No change',
  noPreview: 'This could not be simulated, so there is no preview.',
  sponsored: 'Paid by the app',
  deploys: 'The fee includes setting up your smart account on this network.',
  delegates:
    'This also turns on smart account features for your address on this network (EIP-7702). The address and its funds stay the same.',
  ownerPays: (owner: string) =>
    `On this network your plain account, ${owner}, must hold the fee beforehand.`,
  refusals: {
    budget: 'The app’s budget for fees is used up for today, so this one is yours to pay.',
    tooDear: 'This fee is more than the app covers, so it is yours to pay.',
    target: 'The app does not cover the fee for this, so it is yours to pay.',
    paymaster: 'The app’s fee service is unavailable, so this fee is yours to pay.',
  },
  left: (count: number) => `${count} of your tokens or items refused to move, and will stay.`,
  mayUntil: (time: string) => `Until ${time}, without asking you again, this app may:`,
  mayNoLonger: 'This key will no longer be able to:',
  sendAnywhere: (amount: string) => `Send up to ${amount} in all, to anyone`,
  sendTo: (amount: string) => `Send up to ${amount} in all, to one address`,
  call: 'Call a contract as you',
  callWith: (amount: string) => `Call a contract as you, paying up to ${amount} in all`,
  functions: 'Functions',
  key: 'Session key',
  callWarning:
    'This wallet cannot tell what those functions do. They may use what you hold in that contract, or have approved it to spend.',
  revocable: 'The network enforces these limits. You can revoke this in your wallet settings.',
  sessions: {
    title: 'Permissions given to apps',
    stillActive:
      'Signing out does not end these. Each can spend without asking until it expires or you revoke it.',
    none: 'No app can spend without asking.',
    unknown: (network: string) => `Those on ${network} could not be checked.`,
    until: (network: string, date: string) => `${network}, until ${date}`,
    revoke: 'Revoke',
  },
  exportDetail:
    'Save these too. Your smart account does not show in other wallets; the recovery script empties it with the phrase.',
  exported: {
    address: 'Smart account',
    version: 'Version',
    factory: 'Factory',
    implementation: 'Implementation',
  },
}
