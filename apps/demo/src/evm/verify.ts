import { createClient, type Hex, http, verifyMessage as verifyOffline } from 'viem'
import { verifyMessage } from 'viem/actions'

/** A smart account's signature recovers to its owner or to nobody, so only the chain can tell. */
export async function verify(
  rpcUrl: string | undefined,
  signed: { address: Hex; message: string; signature: Hex },
): Promise<boolean> {
  if (await verifyOffline(signed).catch(() => false)) return true
  return verifyMessage(createClient({ transport: http(rpcUrl) }), signed)
}
