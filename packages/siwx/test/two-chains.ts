import type { Connector } from '@latchkey/core'
import { base, mainnet, solana } from '@latchkey/core/networks'
import { expect } from 'vitest'
import { type SignInOptions, serverSignIn } from '../src/client/index.ts'
import { evmVerifier } from '../src/evm/index.ts'
import type { SiwxHandlerOptions } from '../src/server/index.ts'
import { solanaVerifier } from '../src/solana/index.ts'
import { createWorld } from './app.ts'
import { evmSigner, type Signer, solanaSigner } from './signers.ts'

export const soon = <T>(read: () => T) => expect.poll(read, { timeout: 20_000, interval: 5 })
export const accountsOf = (address: string) => ({ accounts: [{ address, type: 'eoa' }] })

function scripted(namespace: string, signer: Signer, networkId?: string) {
  const listeners = new Set<() => void>()
  const wallet = {
    state: { ...accountsOf(signer.address), networkId },
    asked: [] as string[],
    /** Thrown when the page reconnects. */
    outage: undefined as Error | undefined,
    change(state: object) {
      wallet.state = { ...wallet.state, ...state }
      for (const listener of listeners) listener()
    },
    adapter: {
      namespace,
      type: 'scripted',
      attach() {},
      async connect({ connector }) {
        if (wallet.outage) throw wallet.outage
        return {
          connectorId: connector.id,
          getState: () => wallet.state,
          subscribe(listener) {
            listeners.add(listener)
            return () => listeners.delete(listener)
          },
          signMessage({ message }) {
            wallet.asked.push(message)
            return signer.sign(message)
          },
          sendTransaction: async () => `${wallet.asked.push('send')}`,
          disconnect: async () => {},
        }
      },
    },
  }
  return wallet
}

/** An app on EVM and Solana, whose one connector the test shapes, before the real handler. */
export function createTwoChains(
  connector: Partial<Connector> = {},
  handler: Partial<SiwxHandlerOptions> = {},
) {
  const networks = [mainnet, base, solana]
  const world = createWorld({ networks, verifiers: [evmVerifier(), solanaVerifier()], ...handler })
  const evm = scripted('eip155', evmSigner, 'eip155:1')
  const sol = scripted('solana', solanaSigner)

  function load(policy: SignInOptions = {}, options = {}) {
    const page = world.visit(serverSignIn({ url: '/auth', ...policy }), {
      networks,
      adapters: [evm.adapter, sol.adapter],
      connectors: [
        {
          id: 'wallet',
          name: 'Wallet',
          type: 'EXTERNAL',
          namespaces: ['eip155', 'solana'],
          connect: async () => undefined,
          ...connector,
        },
      ],
      ...options,
    })
    const statuses = () => Object.values(page.client.getState().accounts).map((a) => a.status)
    return { ...page, statuses }
  }
  return { ...world, evm, sol, load }
}
