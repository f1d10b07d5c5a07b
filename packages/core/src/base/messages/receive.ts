export const receiveMessages = {
  'receive.title': 'Receive',
  'receive.code': 'QR code of your address',
  'receive.network': 'Use this address on {network}. Funds sent on another network may be lost.',
}
