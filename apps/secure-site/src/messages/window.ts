/** What a fresh check is for. Each finishes "Confirm it’s you to …". */
export const actions = {
  export: 'show your recovery phrase',
  changeEmail: 'change your email',
  link: 'add a way to sign in',
  unlink: 'remove a way to sign in',
  addPasskey: 'add a passkey',
  removePasskey: 'remove a passkey',
  passkeyMode: 'protect your wallet with a passkey',
  restore: 'restore your wallet from its phrase',
  createWallet: 'create your wallet',
  removeDevice: 'remove a browser',
  signOutEverywhere: 'sign out everywhere',
  delete: 'delete your wallet',
}

export const signIn = {
  title: (project: string) => `Sign in to ${project}`,
  ownLogin: 'If the app signs you in by itself, open this page from its wallet settings instead.',
  signedIn: 'You are signed in',
  matchTitle: 'Is this your sign-in?',
  matchDetail: (host: string) =>
    `Continue only if you started this on ${host} and it shows the same code.`,
  matchYes: 'The codes match',
  leaving: (provider: string) => `Taking you to ${provider}…`,
  verifyTitle: 'Verify this browser',
  verifyDetail: 'This is needed once before you can approve anything here.',
  verifyByLink:
    'Open the link in your sign-in email in this browser, and this page moves on by itself. Or:',
  freshTitle: 'Confirm it’s you',
  freshDetail: (action: string) => `One more check to ${action}.`,
  email: 'Email',
  sendCode: 'Email me a code',
  sendCodeTo: (email: string) => `Email a code to ${email}`,
  codeSent: (email: string) =>
    `We sent eight letters to ${email}. Type them here and nowhere else.`,
  code: 'Security code',
  confirm: 'Confirm',
  resend: 'Send a new code',
  otherEmail: 'Use another address',
  resendIn: (seconds: number) => `Send a new code in ${seconds} s`,
  withProvider: (provider: string) => `Continue with ${provider}`,
  withPasskey: 'Use a passkey',
  passkeyDetail:
    'Use a passkey that you added to your wallet. If you have none yet, go back and sign in another way.',
  offer: {
    title: 'Skip the email next time',
    detail:
      'Approved. With a passkey, your fingerprint, face or screen lock signs you in and verifies a new browser.',
    later: 'Not now',
    added: 'Your passkey is ready',
  },
  farcaster: {
    scan: 'Scan this with the phone that has your Farcaster app.',
    qr: 'Farcaster sign-in code',
    open: 'Open Farcaster on this device',
    bind: 'Add an email to protect this wallet. You will need it in each new browser.',
    known: 'This browser is new. Confirm with your wallet’s email or passkey.',
    sendCode: 'Email a code to my address',
  },
  link: {
    title: 'Verify this browser?',
    detail: (email: string, project: string) =>
      `It will be able to approve payments and signatures for ${email} in ${project}.`,
    confirm: 'Verify this browser',
    elsewhere: 'I started in another browser',
    elsewhereTitle: 'Go back to that browser',
    elsewhereDetail:
      'Type the six-digit code from the email into the app there. It will verify that browser when you first approve something. Nothing was changed in this one.',
    done: 'This browser is verified',
    doneDetail: 'Go back to the app. If it asks for a code, use the six digits in the same email.',
  },
  revoke: {
    title: 'Remove that browser?',
    detail: (browser: string) =>
      `${browser} will no longer approve anything, and you will be signed out of the app everywhere.`,
    confirm: 'Remove it',
    done: 'Removed',
    doneDetail:
      'If a stranger had it, they may have copied your keys. Secure your email and move your funds to a new wallet.',
  },
}

export const account = {
  title: 'Your wallet',
  chains: { eip155: 'Ethereum and EVM networks', solana: 'Solana' },
  methods: 'Ways to sign in',
  devices: 'Verified browsers',
  passkeys: 'Passkeys',
  recovery: 'Recovery',
  thisBrowser: 'This browser',
  added: (date: string) => `Added ${date}`,
  lastUsed: (date: string) => `Last used ${date}`,
  opensWallet: 'Opens the wallet',
  noPasskeys: 'None yet.',
  remove: 'Remove',
  removeNamed: (name: string) => `Remove ${name}`,
  custodial:
    'The operator of this site keeps your keys and can recover them, until you protect the wallet with a passkey.',
  selfCustodial:
    'Only your passkeys and your recovery phrase open this wallet. Nobody can recover it for you.',
  closing: (date: string) =>
    `This wallet will be deleted on ${date}. Until then it cannot sign in to apps.`,
  keep: 'Keep my wallet',
  saved: 'Saved.',
  signedOut: 'You are signed out of the app everywhere, and other browsers must be verified again.',
  start: {
    export: 'Show recovery phrase',
    changeEmail: 'Change email',
    link: 'Add a backup sign-in',
    unlink: 'Remove this sign-in',
    addPasskey: 'Add a passkey',
    removePasskey: 'Remove this passkey',
    passkeyMode: 'Protect with a passkey',
    restore: 'Restore from recovery phrase',
    createWallet: 'Create your wallet',
    removeDevice: 'Remove this browser',
    signOutEverywhere: 'Sign out everywhere',
    delete: 'Delete wallet',
  },
  explain: {
    export:
      'Anyone who sees these twelve words can take your funds. Check that nobody is watching.',
    changeEmail: 'Your wallet stays the same. The old address will no longer sign in.',
    link: 'Whoever controls it can use this wallet.',
    unlink: 'It will no longer open this wallet.',
    addPasskey: 'A passkey signs you in with your fingerprint, face or screen lock.',
    removePasskey: 'It will no longer open this wallet.',
    passkeyMode:
      'The server will forget your key, though its older backups keep it until they expire. If you lose both the passkey and the recovery phrase, the funds are gone.',
    restore:
      'Your phrase stays in this browser. A new passkey replaces the ones that opened this wallet.',
    createWallet:
      'A passkey locks it, and a recovery phrase is your backup. If you lose both, the funds are gone.',
    removeDevice:
      'It will no longer approve anything, and you will be signed out of the app everywhere.',
    signOutEverywhere: 'Every app sign-in ends, and every other browser must be verified again.',
    delete:
      'Deleting a wallet does not move its funds. Afterwards only your recovery phrase reaches them.',
  },
  newEmail: 'New email',
  newEmailEffect: 'Your other browsers are signed out, and must be verified again.',
  emailChanged: 'Your email was changed',
  phrase: 'Recovery phrase',
  phraseDetail:
    'Write these words down in order and keep them offline. They work in other wallets too.',
  phraseSaved: 'I have written them down',
  phraseConfirm: 'Type your twelve words, with spaces between them.',
  phraseAgain: 'Show the words again',
  createPasskey: 'Create the passkey',
  passkeyPrompts:
    'Your device will ask up to three times, so that we can check the passkey really opens the wallet.',
  balances: 'What it holds',
  balanceUnknown: 'Could not be checked',
  tokensNotListed: 'Tokens and NFTs are not listed here.',
  grace: (days: number) => `You can change your mind for ${days} days.`,
  understood: 'I have my recovery phrase, and know that funds left behind need it',
}
