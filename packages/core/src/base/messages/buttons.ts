// These load before the first click, so the slice stays small.
export const buttonMessages = {
  'button.connect': 'Connect wallet',
  'button.connecting': 'Connecting…',
  'button.reconnecting': 'Reconnecting…',
  'button.wrongNetwork': 'Wrong network',
  'button.unknownNetwork': 'Unknown Network',
  'button.retry': 'Try again',
  'button.reload': 'Reload the page',
  'button.close': 'Close',
  'button.loadFailed': 'This screen could not load. Check your connection.',
}
