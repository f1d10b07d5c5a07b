/** Why an amount, an address or a transfer was not accepted. */
export const refusalMessages = {
  'refusal.amountEmpty': 'Enter an amount.',
  'refusal.amountUnreadable': 'Write the amount in digits, with one decimal separator at most.',
  'refusal.amountNegative': 'The amount cannot be negative.',
  'refusal.amountZero': 'The amount has to be more than zero.',
  'refusal.amountAmbiguous': '{text} could mean {whole} or {fraction}. Write it as one of those.',
  'refusal.amountTooPrecise': 'Too many decimals: this token has {decimals}.',
  'refusal.amountTooLarge': 'This amount is too large.',
  'refusal.overBalance': 'That is more than your balance of {balance}.',
  'refusal.noFee': 'You need {needed} for this, network fee included, and you have {balance}.',
  'refusal.rentRecipient': 'This address is new to the network. Send at least {minimum}.',
  'refusal.rentSender': 'An account has to keep {minimum}, or nothing. Send less, or use Max.',
  'refusal.addressFormat': 'This is not an address on {network}.',
  'refusal.addressChecksum':
    'This address has a typing error: its capital letters do not match its checksum.',
  'refusal.tokenAccount': 'This is a token account. Enter the address of its owner’s wallet.',
  'refusal.tokenMismatch': 'The network describes this token differently, so it cannot be sent.',
  'refusal.wouldFail': 'This transfer would fail: {reason}',
  'refusal.reverted': 'The network refused this transaction, because the contract rejects it.',
  'refusal.revertedWith': 'The network refused this transaction: {reason}',
  'refusal.nonceUsed':
    'The wallet is behind the network, which has a newer transaction from this account. Check the wallet’s activity before trying again.',
  'refusal.feeTooLow': 'The network refused the fee as too low. Try again with a higher one.',
  'refusal.gasTooLow': 'The network refused the gas limit as too low. Try again with a higher one.',
  'refusal.otherNetwork': 'This address is for {other}, and you are on {network}.',
  'refusal.otherNetworkUnnamed': 'This address is for another network than {network}.',
  'refusal.requestUnreadable':
    'This payment link is damaged. Ask for a new one, or for the address.',
  'refusal.requestUnsupported':
    'This link asks for more than a transfer. Open it in your wallet, or ask for the address.',
  'refusal.otherToken':
    'This link asks for another token. Choose that one, or paste the address alone.',
  'refusal.tokenNotHeld': 'This link asks for a token that you do not hold.',
  'refusal.addressPrefix':
    '“{prefix}” names a network that is not known here. If it is this one, paste the address alone.',
  'refusal.overSpendable': 'With the network fee, the most that you can send is {most}.',
  'refusal.dust': 'The network does not relay so little. Send at least {minimum}.',
  'refusal.ordinals':
    'This address holds ordinals, which a transfer could lose. Send from the wallet itself.',
  'refusal.tokenRefuses': 'The token does not allow this transfer.',
  'refusal.nameInvalid': 'This is not a valid name. It may hold a letter that only looks right.',
  'refusal.nameUnknown': '{name} has no address on {network}.',
  'refusal.nameFailed': 'Error resolving name',
  'refusal.incomplete': 'An amount and receiver address are required',
  'refusal.noToken': 'A token is required',
  'refusal.unsupportedChain': 'Unsupported chain',
  'refusal.accountChanged': 'The account or the network changed. Review the transfer again.',
}
