import type { Context } from '../context.ts'

export interface Toast {
  variant: 'success' | 'error' | 'loading'
  message: string
}

export interface Toasts {
  show(toast: Toast & { autoClose?: boolean }): void
  hide(): void
}

const reopenDelay = 150
const lifetime = { success: 3_000, loading: 3_000, error: 5_000 }

function createToasts({ state, events }: Context): Toasts {
  let timer: ReturnType<typeof setTimeout> | undefined

  function hide(): void {
    clearTimeout(timer)
    state.toast = undefined
  }

  events.on('close', hide)

  return {
    hide,
    show({ autoClose = true, ...toast }) {
      const open = (): void => {
        state.toast = toast
        if (autoClose || toast.variant !== 'loading')
          timer = setTimeout(hide, lifetime[toast.variant])
      }
      const replacing = state.toast
      hide()
      // The gap is what tells a visitor, and a screen reader, that this is a new message.
      if (replacing) timer = setTimeout(open, reopenDelay)
      else open()
    },
  }
}

const made = new WeakMap<Context, Toasts>()

/** Made on first use, so that they are no part of the page's first script. */
export function toastsOf(context: Context): Toasts {
  const toasts = made.get(context) ?? createToasts(context)
  made.set(context, toasts)
  return toasts
}
