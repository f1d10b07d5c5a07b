import type { Auth } from '@latchkey/core'
import { checkPayload, createId } from './channel.ts'
import { fromFailure } from './errors.ts'
import type { Host } from './host.ts'
import { accountTask } from './windows.ts'

export function createUpdateEmail(host: Host): Auth['updateEmail'] {
  const { channel, windows, state } = host
  return async ({ email, signal }) => {
    const id = createId()
    const payload = checkPayload('updateEmail', { id, email: `${email}`.trim() })
    if (!host.user) throw fromFailure({ code: 'SESSION_EXPIRED' })
    const link = windows.describe(id, { ...accountTask(host.user), do: 'changeEmail', update: id })
    const window = { ...link, blocked: !windows.open(link) }
    state.emailUpdate = { email: payload.email, step: 'VERIFY_PRIMARY_OTP', window }
    try {
      let { action } = await channel.call('updateEmail', payload, signal)
      while (action !== 'DONE') {
        state.emailUpdate = { email: payload.email, step: action, window }
        ;({ action } = await channel.call('awaitEmailUpdate', { id, after: action }, signal))
      }
      await host.refresh()
    } finally {
      if (state.emailUpdate?.window.url === window.url) state.emailUpdate = undefined
    }
  }
}
