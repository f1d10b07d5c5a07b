export const directoryMessages = {
  'directory.title': 'All wallets',
  'directory.search': 'Search wallets',
  'directory.count': 'Wallets found: {count}',
  'directory.none': 'No wallet matches “{query}”',
  'directory.empty': 'No wallet is listed',
  'directory.noneDetail': 'Any wallet with WalletConnect can still use the code.',
  'directory.showCode': 'Show QR code',
  'directory.fallback': 'The full list could not be loaded. These are the best-known wallets.',
  'directory.partial': 'Part of the list could not be loaded.',
}
