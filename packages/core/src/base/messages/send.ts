export const sendMessages = {
  'send.title': 'Send',
  'send.token': 'Token',
  'send.chooseToken': 'Choose a token',
  'send.search': 'Search tokens',
  'send.noMatch': 'None of your tokens matches.',
  'send.amount': 'Amount',
  'send.available': '{amount} available',
  'send.max': 'Max',
  'send.maxLeavesFee': 'Enough is left for the network fee.',
  'send.recipient': 'Recipient',
  'send.addressOrName': 'Address or ENS name',
  'send.address': 'Address',
  'send.review': 'Review',
  'send.reviewTitle': 'Review transfer',
  'send.youSend': 'You send',
  'send.to': 'To',
  'send.network': 'Network',
  'send.fee': 'Estimated fee',
  'send.feeInWallet': 'Shown by your wallet',
  'send.deposit': 'Opens their token account',
  'send.arrives': 'Arrives, after the token’s fee',
  'send.warning.lookalike':
    'Scammers plant addresses that look like ones you know. This one resembles, but is not:',
  'send.warning.burnAddress': 'Nobody owns this address. Whatever you send to it is lost for good.',
  'send.warning.tokenContract':
    'This is a token’s own contract, not a wallet. What you send to it is almost always lost.',
  'send.warning.programAddress':
    'A program controls this address, not a key. Make sure that it can pass on what you send.',
  'send.accept': 'I have checked the address, and want to send anyway',
  'send.edit': 'Edit transfer',
  'send.confirm': 'Send',
  'send.waiting': 'Confirm in your wallet',
  'send.unknown': 'This may have been sent. Check your wallet’s activity before you send it again.',
  'send.earlier':
    'An earlier transfer may have been sent, or may still be waiting in your wallet. Check there before you send this one.',
  'send.cancelled':
    'If your wallet still shows the request, decline it there before you try again.',
}
