import type { Call } from '../contracts/calls.ts'
import type { Hex } from '../contracts/transactions.ts'
import { toEvmError } from '../evm/errors.ts'
import type { WalletCall } from '../kernel/connection/requests.ts'
import { contextOf } from '../kernel/context-of.ts'
import type { Latchkey } from '../kernel/latchkey.ts'
import { toBatchId } from './batch-status.ts'
import { describeBatch, describeTransaction } from './describe.ts'
import { outbox } from './outbox.ts'
import { recordAnswer } from './spend.ts'

interface Wire {
  from?: string
  chainId?: string
  to: string
  value?: string
  data?: Hex
  input?: Hex
  calls?: Wire[]
}

const toCall = ({ to, value = '0x0', input, data = input }: Wire): Call => ({
  to,
  value: BigInt(value),
  data,
})

/** Writes down what the app's own code asked of an EVM wallet, such as through wagmi's hooks. */
export async function watchCall(client: Latchkey, { request, answer }: WalletCall): Promise<void> {
  const [wire] = request.params as [Wire]
  const { from, chainId, calls } = wire
  const account = client.getAccount('eip155')
  const network = chainId
    ? contextOf(client).networks.describe(`eip155:${Number(chainId)}`)
    : client.getNetwork('eip155')
  const own = account.allAccounts.find((one) => one.address.toLowerCase() === from?.toLowerCase())
  const address = from ? own?.address : account.address
  if (!address) return
  const sought = calls ? undefined : toCall(wire)
  const purpose = sought
    ? describeTransaction(network, sought)
    : describeBatch(network, calls?.map(toCall) ?? [])
  const answered = answer.then(
    (given) => (calls ? { batchId: toBatchId(given) as string } : { hash: given as string }),
    (error) => Promise.reject(toEvmError(error)),
  )
  const box = outbox(client)
  const id = box.add({ ...purpose, networkId: network.caipNetworkId, address })
  try {
    await recordAnswer(client, id, { network, address, sought }, answered)
    box.change(id, { told: true })
  } finally {
    box.awaited.delete(id)
    box.refresh()
  }
}
