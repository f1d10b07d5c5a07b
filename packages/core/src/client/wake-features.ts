// For the event that it declares.
import type {} from '../features/sign-in/state.ts'
import type { Context } from '../kernel/context.ts'
import type { Latchkey } from '../kernel/latchkey.ts'
import { later } from './load-later.ts'

const aboutAccounts = ['connect', 'change', 'transaction', 'walletCall'] as const
const counted = ['modal', 'disconnect', 'network', 'error', 'signIn', 'track'] as const

/** Starting requests costs the main thread time, so a new account is drawn first. */
const drawTime = 150

export type WakingEvent = (typeof aboutAccounts | typeof counted)[number]

/** Loads the features that work unasked, once there is something for them to do. */
export function wakeFeatures(client: Latchkey, { events, config }: Context): void {
  let life = 0
  events.on('destroy', () => life++)
  for (const name of [...aboutAccounts, ...(config.options.gatewayUrl ? counted : [])])
    events.on(name, (payload) => {
      const then = life
      setTimeout(
        () =>
          later
            .load()
            .then((code) => code.background.load())
            .then(
              (handleEvent) => then === life && handleEvent(client, name, payload),
              () => {},
            ),
        name === 'connect' ? drawTime : 0,
      )
    })
}
