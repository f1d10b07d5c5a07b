import { defaultOnrampOptions } from '@latchkey/core/schemas'
import type { Chain } from '../chains/chains.ts'
import { type Provider, userRef } from './provider.ts'

/** A code names the network too. Only those that Meld's users have published are built in. */
const knownCodes: Record<string, Record<string, string>> = {
  'eip155:1': { USDC: 'USDC_ETHEREUM', ETH: 'ETH_ETHEREUM' },
  'eip155:8453': { USDC: 'USDC_BASE', ETH: 'ETH_BASE' },
  'solana:5eykt4UsFv8P8NJdTREpY1vzqKqZKvdp': { SOL: 'SOL_SOLANA' },
}

const codesOn = ({ id, onramp }: Chain): Record<string, string> =>
  (onramp?.meld ?? knownCodes[id]) || {}

export function createMeld({
  url,
  label,
  publicKey,
}: {
  url: string
  label: string
  publicKey: string
}): Provider {
  return {
    name: 'meld',
    label,
    url,
    feeRange: '1-2%',
    quotes: false,
    needsProof: false,
    supports: (chain) => chain.namespace !== 'bip122' && Object.keys(codesOn(chain)).length > 0,
    getOptions: async (chain) => defaultOnrampOptions(Object.keys(codesOn(chain))),
    async createUrl({ chain, asset, address, projectId, amount, currency, method }) {
      const code = codesOn(chain)[asset] ?? ''
      const query = new URLSearchParams({
        publicKey,
        transactionType: 'BUY',
        destinationCurrencyCode: code,
        destinationCurrencyCodeLocked: code,
        walletAddress: address,
        walletAddressLocked: address,
        externalCustomerId: userRef(projectId, address),
        sourceCurrencyCode: currency,
        ...(amount && { sourceAmount: amount }),
        ...(method === 'card' && { paymentMethodType: 'CREDIT_DEBIT_CARD' }),
      })
      return `${url}/?${query}`
    },
  }
}
