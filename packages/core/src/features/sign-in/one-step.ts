import { bounded } from '../../base/wait.ts'
import type { OneStepSignIn, SiwxBackend, SiwxProof } from '../../contracts/sign-in.ts'
import type { Context } from '../../kernel/context.ts'
import type { Account } from '../../kernel/state.ts'

/** Lets connectors gather the signature while they connect. CACAO is defined for eip155 alone. */
export function offerOneStep(
  { config, networks }: Context,
  backend: SiwxBackend,
  wanted: boolean,
): { take(account: Account): SiwxProof | undefined; stop(): void } {
  let delivered: Parameters<OneStepSignIn['deliver']>[0] = []
  const offer: OneStepSignIn = {
    createRequest() {
      delivered = []
      const request = backend.createRequest({ chainId: networks.current('eip155').caipNetworkId })
      // A slow sign-in server must not hold up the pairing.
      return bounded(request, { timeout: 5_000 }).catch(() => undefined)
    },
    deliver(proofs) {
      delivered = proofs
    },
  }
  const evmOnly = config.networks.every(({ chainNamespace }) => chainNamespace === 'eip155')
  const connectors = (wanted && evmOnly && config.options.connectors) || []
  for (const connector of connectors) connector.offerSignIn?.(offer)

  return {
    take({ caipAddress }) {
      const proof = delivered.find(
        (p) => p.caipAddress.toLowerCase() === caipAddress?.toLowerCase(),
      )
      delivered = []
      return proof && { message: proof.message, signature: proof.signature, cacao: proof.cacao }
    },
    stop() {
      for (const connector of connectors) connector.offerSignIn?.(undefined)
    },
  }
}
