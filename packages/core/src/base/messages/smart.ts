export const smartMessages = {
  'smart.title': 'Account type',
  'smart.smart': 'Smart account',
  'smart.plain': 'Plain account',
  'smart.loading': 'Loading your accounts',
  'smart.failed': 'Your accounts could not be loaded.',
  'smart.retry': 'Try again',
  'smart.explained':
    'Each has its own address and funds. The smart account can batch calls and give apps limited permissions.',
  'smart.explainedOne':
    'Both are the same address, with the same funds. As a smart account it can also batch calls and give apps limited permissions.',
  'smart.notHereOne': 'On {network} your address works as a plain account.',
  'smart.noContracts':
    'The smart account does not exist on {network}, so what was sent to it here cannot be moved yet.',
  'smart.fixed': 'This app uses only one type of account.',
  'smart.other.eoa': 'Your plain account',
  'smart.other.smartAccount': 'Your smart account',
  'smart.holds': 'Holds {funds}',
  'smart.holdsMore': '{count} more',
  'smart.holdsNothing': 'Holds nothing on {network}',
  'smart.holdsUnknown': 'Its funds could not be checked',
  'smart.deployed': 'Deployed',
  'smart.notDeployed': 'Not used yet',
  'smart.notHere':
    'The smart account cannot spend on {network}, so your plain account is used here.',
  'smart.spendsOnly': 'This smart account can spend only on {networks}.',
  'smart.cannotSpend':
    'This smart account cannot spend on {network}. Anything sent to it here may be lost.',
  'smart.switchFailed': 'The account type could not be changed. Try again.',
  'smart.move': 'Move everything to my plain account',
  'smart.moved': 'Moved to your plain account on {network}',
  'smart.movedPartly': 'Moved, but some tokens may be left. Check the smart account.',
  'smart.notMoved': 'Nothing was moved, and some tokens may be left. Check the smart account.',
  'smart.nothingToMove': 'The smart account holds nothing on {network}.',
  'smart.permissions': 'Permissions',
  'smart.permissionsDetail': 'What apps may do without asking',
}
