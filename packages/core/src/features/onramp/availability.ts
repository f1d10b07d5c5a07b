import type { LatchkeyOptions } from '../../kernel/options.ts'

const restricted =
  /^(Asia\/(Shanghai|Urumqi|Chongqing|Chungking|Harbin|Kashgar|Hong_Kong|Macau|Macao)|PRC|Hongkong)$/

/** Whether the visitor's time zone is one where the app offers no purchases. */
export function isOnrampRestricted({ onramp }: LatchkeyOptions): boolean {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
  return onramp?.restrictedTimeZones?.includes(timeZone) ?? restricted.test(timeZone)
}
