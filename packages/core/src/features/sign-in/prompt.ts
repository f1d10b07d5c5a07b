import type { Namespace } from '../../base/caip.ts'
import type { Context } from '../../kernel/context.ts'
import type { Held } from './held.ts'
import type { Signer } from './signer.ts'
import type { SignInState } from './state.ts'
import type { Tokens } from './tokens.ts'

/** Decides when the sign-in view shows, and for which account. */
export interface Prompt {
  /** Asks an account without a login, if one is required or `invite` names its namespace. */
  update(invite?: Namespace | false): void
  /** Withdraws the invitation. A required login is still asked for. */
  dismiss(): void
  /** Holds the modal open while a required login is missing. */
  guard(): () => void
}

const signView = 'SIWXSignMessage'
const switchView = 'UnsupportedChain'

export function createPrompt(
  { config, state, events, modal, networks }: Context,
  parts: { required: boolean; own: SignInState; held: Held; signer: Signer; tokens: Tokens },
): Prompt {
  const { required, own, held, signer, tokens } = parts
  let invited: Namespace | undefined
  let active = false

  // The embedded wallet's approval is pushed on top of the view, and is held open with it.
  const showing = (view: string): boolean => state.navigation.stack.some((r) => r.view === view)
  const viewFor = (namespace: Namespace): typeof signView | typeof switchView =>
    networks.find(state.networkIds[namespace]) ? signView : switchView

  function next(): Namespace | undefined {
    // The other chains of a wallet that has signed in wait until they are used.
    const behind = [...config.adapters.keys()].filter((item) => !held.signedInSibling(item))
    const due = required && own.sessions ? [state.activeNamespace, ...behind] : []
    return [invited, ...due].find((item) => item && held.has(item))
  }

  function update(invite?: Namespace | false): void {
    if (!active) return
    invited = [invite, invited].find((item): item is Namespace => !!item && held.has(item))
    const namespace = next()
    if (namespace && own.asking && own.asking !== namespace && held.has(own.asking))
      signer.stop(own.asking)
    own.asking = namespace
    if (!namespace || (!required && viewFor(namespace) === switchView)) {
      if (showing(signView)) modal.close({ force: true })
      return
    }
    const view = viewFor(namespace)
    if (view === signView && tokens.serves(namespace) && !own.error) {
      const again = (): void => update()
      // An earlier login may still be found, and whoever looks for it updates afterwards.
      if (own.sessions) tokens.run(namespace).then(again, again)
      return
    }
    // That view lists the networks of the chain in front.
    if (view === switchView) networks.activate(namespace)
    if (!showing(view)) modal.open({ route: { view } })
    if (view === signView && !tokens.serves(namespace)) signer.prepare(namespace)
  }

  return {
    update,
    dismiss() {
      invited = undefined
      update()
    },
    guard() {
      active = true
      const stops = [
        modal.guard(() => {
          const namespace = required && next()
          return !(namespace && showing(viewFor(namespace)))
        }),
        events.on('navigate', ({ from }) => {
          if (from.view === signView && !required && !showing(signView)) invited = undefined
          // Another feature may force the modal shut, or put its own view in place of ours.
          if (from.view === signView || from.view === switchView)
            queueMicrotask(() => showing(from.view) || update())
        }),
      ]
      return () => {
        active = false
        for (const stop of stops) stop()
      }
    },
  }
}
