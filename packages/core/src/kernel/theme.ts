import { LatchkeyError } from '../base/error.ts'
import type { State } from './state.ts'

/** `system` follows the visitor's own setting. */
export type ThemeMode = 'dark' | 'light' | 'system'

/** CSS variables of the stylesheet, such as `'--lk-accent'`. */
export type ThemeVariables = { readonly [name: `--lk-${string}`]: string | number | undefined }

export interface Theme {
  mode: ThemeMode
  variables: ThemeVariables
}

export function setTheme(state: State, { mode, variables }: Partial<Theme>): void {
  if (mode && !['dark', 'light', 'system'].includes(mode))
    throw new LatchkeyError('INVALID_INPUT', `The theme mode is dark, light or system, not ${mode}`)
  const unknown = Object.keys(variables ?? {}).find((name) => !name.startsWith('--lk-'))
  if (unknown)
    throw new LatchkeyError('INVALID_INPUT', `Theme variables start with --lk-, unlike ${unknown}`)
  if (mode) state.theme.mode = mode
  if (variables) state.theme.variables = { ...variables }
}
