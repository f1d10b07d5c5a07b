export const networkMessages = {
  'networks.title': 'Networks',
  'networks.search': 'Search networks',
  'networks.noMatch': 'No network matches “{query}”',
  'networks.testnet': 'Testnet',
  'networks.notApproved': 'Not shared by your wallet',
  'networks.switch.title': 'Switch network',
  'networks.switch.waiting': 'Approve {network} in your wallet',
  'networks.switch.detail': 'Your wallet may ask to add the network first.',
  'networks.switch.declined': 'Switch declined. You are still on {network}.',
  'networks.switch.unavailable':
    'This wallet cannot use {network}. Pick another network or wallet.',
  'networks.unsupported.title': 'Wrong network',
  'networks.unsupported.detail':
    'Your wallet is on a network that {app} does not use. Pick one of these to go on.',
  'networks.chain.title': 'Switch chain',
  'networks.chain.heading': '{network} needs its own connection',
  'networks.chain.detail': 'Wallets you have already connected stay connected.',
  'networks.chain.confirm': 'Continue to {chain}',
}
