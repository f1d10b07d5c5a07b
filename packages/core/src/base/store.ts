import { proxy, snapshot, subscribe } from 'valtio/vanilla'

export type Immutable<T> = T extends Error | ((...args: never[]) => unknown)
  ? T
  : T extends object
    ? { readonly [K in keyof T]: Immutable<T[K]> }
    : T

export interface ReadableStore<T> {
  /** A frozen copy. Parts that did not change keep their identity. */
  get(): Immutable<T>
  /** Changes made in one tick give one call. */
  subscribe(listener: () => void): () => void
}

export interface Store<T> extends ReadableStore<T> {
  /** Changed in place by its controller. */
  readonly state: T
}

function freeze<T>(value: T): T {
  const plain = Array.isArray(value) || (value as object | undefined)?.constructor === Object
  if (plain && !Object.isFrozen(value))
    Object.values(Object.freeze(value as object)).forEach(freeze)
  return value
}

export function createStore<T extends object>(initial: T): Store<T> {
  const state = proxy(initial)
  return {
    state,
    get: () => freeze(snapshot(state)) as Immutable<T>,
    subscribe: (listener) => subscribe(state, () => listener()),
  }
}
