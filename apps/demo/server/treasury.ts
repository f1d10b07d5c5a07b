import type { Anvil } from '@latchkey/devnet/evm'
import { toHex } from 'viem'

// None of the test accounts, whose balances stay untouched.
const treasury = '0x00000000000000000000000000000000000ba71c'

/** By a transaction, since Activity cannot account for a balance that was merely set. */
export async function sendEther(chain: Anvil, to: string, amount: bigint): Promise<string> {
  await chain.rpc('anvil_setBalance', [treasury, toHex(amount + 10n ** 24n)])
  await chain.rpc('anvil_impersonateAccount', [treasury])
  const sent = [{ from: treasury, to, value: toHex(amount) }]
  return (await chain.rpc<{ transactionHash: string }>('eth_sendTransactionSync', sent))
    .transactionHash
}
