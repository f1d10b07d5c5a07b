import { LatchkeyError } from '@latchkey/core'
import { useCallback } from 'react'
import { type ActionState, useAction } from '../hooks/use-action.ts'
import { useLatchkey } from '../provider/context.ts'
import { embeddedWalletOf } from './use-embedded-wallet.ts'

interface IdTokenParams {
  /** Your server's one-use value, which the token then carries. */
  nonce?: string | undefined
  signal?: AbortSignal | undefined
}

/**
 * Fetches a JWT that tells your server who is logged in to the embedded wallet. A token lasts ten
 * minutes, so ask for one when you need it.
 *
 * @example
 * const { getIdToken } = useIdToken()
 * await fetch('/api/me', { headers: { authorization: `Bearer ${await getIdToken()}` } })
 */
export function useIdToken(): ActionState<string> & {
  getIdToken(params?: IdTokenParams): Promise<string>
} {
  const wallet = embeddedWalletOf(useLatchkey())
  const fetchToken = useCallback(
    async (params: IdTokenParams | undefined) => {
      const auth = await wallet.load()
      if (auth) return auth.getIdToken(params)
      throw (
        wallet.get().error ??
        new LatchkeyError('INVALID_CONFIG', 'Add embeddedWallet() to `connectors`.')
      )
    },
    [wallet],
  )
  const [run, state] = useAction<IdTokenParams, string>(fetchToken)
  return { getIdToken: run, ...state } as ReturnType<typeof useIdToken>
}
