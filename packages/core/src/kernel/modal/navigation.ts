import type { EventBus } from '../events.ts'
import type { State } from '../state.ts'
import type { Route } from './views.ts'

export interface Navigation {
  current(): Route
  /** Ignored when that view is already showing. */
  push(route: Route): void
  replace(route: Route): void
  reset(route: Route): void
  back(): void
  backTo(index: number): void
}

export function createNavigation(state: State, events: EventBus): Navigation {
  const { navigation } = state
  const current = (): Route => navigation.stack.at(-1) as Route

  function go(stack: Route[], direction: 'next' | 'prev'): void {
    const from = current()
    navigation.stack = stack
    navigation.direction = direction
    events.emit('navigate', { from, to: current() })
  }

  function backTo(index: number): void {
    if (index >= 0 && index < navigation.stack.length - 1)
      go(navigation.stack.slice(0, index + 1), 'prev')
  }

  return {
    current,
    backTo,
    push(route) {
      if (route.view !== current().view) go([...navigation.stack, route], 'next')
    },
    replace: (route) => go([...navigation.stack.slice(0, -1), route], 'next'),
    reset: (route) => go([route], 'next'),
    back() {
      const connected = state.accounts[state.activeNamespace]?.status === 'connected'
      if (!connected || current().view !== 'Connect') return backTo(navigation.stack.length - 2)
      state.modal.namespace = undefined
      go([{ view: 'Account' }], 'prev')
    },
  }
}
