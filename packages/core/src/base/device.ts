export type Device = 'ios' | 'android' | 'desktop'

/** The kind of device, by its user agent. It decides which links can open a wallet. */
export function currentDevice(): Device {
  const { userAgent = '', maxTouchPoints = 0 } = globalThis.navigator ?? {}
  if (/Android/.test(userAgent)) return 'android'
  // An iPad calls itself a Mac.
  const apple = /iP(hone|ad|od)/.test(userAgent) || (/Mac/.test(userAgent) && maxTouchPoints > 1)
  return apple ? 'ios' : 'desktop'
}
