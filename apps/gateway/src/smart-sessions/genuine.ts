import type { SmartSession } from '@latchkey/core/sessions'
import { delegationManager, toDelegations } from '@latchkey/core/sessions/internal'
import { RpcError } from '@latchkey/server'
import { encodeFunctionData, type Hex, parseAbi } from 'viem'
import type { Chain } from '../chains/chains.ts'

const abi = parseAbi(['function isValidSignature(bytes32 hash, bytes signature)'])
/** ERC-1271's yes. */
const valid = '0x1626ba7e'

/** Whether the account signed each context, and each holds exactly the limits that are stated. */
export async function isGenuine({ rpc }: Chain, session: SmartSession): Promise<boolean> {
  const { contexts, permissions } = session
  if (session.delegationManager !== delegationManager || contexts.length !== permissions.length)
    return false
  for (const [at, { digest, toContext }] of toDelegations(session).entries()) {
    const context = contexts[at] ?? ''
    // A context ends with its 65-byte signature, padded to 96.
    const signature: Hex = `0x${context.slice(-192, -62)}`
    if (context.length < 200 || toContext(signature) !== context) return false
    const data = encodeFunctionData({ abi, args: [digest, signature] })
    const answer = await rpc
      .request<string>({ method: 'eth_call', params: [{ to: session.address, data }, 'latest'] })
      .catch((error) => {
        if (!(error instanceof RpcError)) throw error
      })
    if (!answer?.startsWith(valid)) return false
  }
  return true
}
