import type { SiwxSession } from '../../contracts/sign-in.ts'
import type { Context } from '../../kernel/context.ts'
import type { Signer } from './signer.ts'

/** Decides when the sign-in view shows. */
export interface Prompt {
  /** Shows the view to an account without a login, if one is required or `invite` is set. */
  update(params?: { invite?: boolean }): void
  close(): void
  /** Holds the modal open while a required login is missing. */
  guard(): () => void
}

const view = 'SIWXSignMessage'
const signable = ['eip155', 'solana', 'bip122']

export function createPrompt(
  { state, events, modal, networks }: Context,
  own: { required: boolean; signer: Signer; getSession(): SiwxSession | undefined },
): Prompt {
  // The embedded wallet's approval is pushed on top of the view, and is held open with it.
  const showing = (): boolean => state.navigation.stack.some((route) => route.view === view)
  const missing = (): boolean =>
    signable.includes(state.activeNamespace) &&
    state.accounts[state.activeNamespace]?.status === 'connected' &&
    !!networks.find(state.networkIds[state.activeNamespace]) &&
    !own.getSession()

  function close(): void {
    if (showing()) modal.close({ force: true })
  }

  function update({ invite = false } = {}): void {
    if (!missing()) close()
    else if (showing() || own.required || invite) {
      if (!showing()) modal.open({ route: { view } })
      own.signer.prepare(state.activeNamespace)
    }
  }

  return {
    update,
    close,
    guard() {
      let active = true
      const stops = [
        modal.guard(() => !(own.required && showing() && missing())),
        // Another feature may force the modal shut, or put its own view in place of this one.
        events.on('navigate', ({ from }) => {
          if (from.view === view) queueMicrotask(() => active && !showing() && update())
        }),
      ]
      return () => {
        active = false
        for (const stop of stops) stop()
      }
    },
  }
}
