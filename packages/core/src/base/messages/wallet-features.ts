/** The Account view's buttons, apart from the features' own strings, which load with their views. */
export const walletFeatureMessages = {
  'account.buy': 'Buy',
  'account.swap': 'Swap',
  'account.chooseName': 'Choose a name',
  'account.chooseNameDetail': 'Easier to share than an address',
}
