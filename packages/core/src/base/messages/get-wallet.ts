export const getWalletMessages = {
  'connect.help.title': 'Getting a wallet',
  'connect.help.intro':
    'A wallet is an app that keeps your keys. Sites can ask it for things; only you can say yes.',
  'connect.help.install': 'Install one',
  'connect.help.installDetail': 'Get it from its maker’s own site or your app store.',
  'connect.help.backUp': 'Write down its recovery phrase',
  'connect.help.backUpDetail':
    'Whoever has those words has your funds. This site never needs them.',
  'connect.help.return': 'Come back here',
  'connect.help.returnDetail': 'Reload the page and your wallet will be in the list.',
  'connect.help.find': 'Compare {chain} wallets',
}
