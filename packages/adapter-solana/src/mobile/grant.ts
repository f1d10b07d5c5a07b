import type { StorageRecord } from '@latchkey/core/adapter'
import { isAddress } from '@solana/kit'

/** What the wallet app allowed. It is kept, since asking again would open the app. */
export interface Grant {
  token: string
  /** The token is good for this cluster only. */
  chain: string
  /** Opens the same wallet again, without Android's chooser. */
  baseUri?: string | undefined
  accounts: { address: string; label?: string | undefined }[]
  /** Whether it also signs without sending, which the protocol leaves optional. */
  signs: boolean
  versions: readonly (string | number)[]
}

export const grantRecord: StorageRecord<Grant> = {
  name: 'solana-mobile',
  version: 1,
  parse(data) {
    const { token, chain, baseUri = '', accounts, versions } = data as Grant
    const texts = [token, chain, baseUri, ...accounts.map(({ label = '' }) => label)]
    const isWhole =
      texts.every((text) => typeof text === 'string') &&
      accounts.every(({ address }) => isAddress(address)) &&
      Array.isArray(versions)
    return isWhole ? (data as Grant) : undefined
  },
}
