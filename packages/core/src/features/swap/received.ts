import { parseCaipAddress } from '../../base/parse-caip.ts'
import { decode, keccakText, toQuantity } from '../../evm/ledger/abi.ts'
import { nodeOf } from '../../evm/ledger/node.ts'
import { contextOf } from '../../kernel/context-of.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import type { SwapQuote } from './quote.ts'

interface Receipt {
  from: string
  blockNumber: string
  gasUsed: string
  effectiveGasPrice: string
  l1Fee?: string
  logs: { address: string; topics: string[]; data: string }[]
}

/** Logs the network's own currency, where EIP-7708 is in force. */
const systemAddress = '0xfffffffffffffffffffffffffffffffffffffffe'

/** What a mined swap gave the account, or `undefined` where the node cannot say for certain. */
export async function readReceived(
  client: Latchkey,
  { quote, hash, signal }: { quote: SwapQuote; hash: string; signal: AbortSignal },
): Promise<bigint | undefined> {
  const { networks, rpc } = contextOf(client)
  const { networkId, address } = parseCaipAddress(quote.account)
  const node = nodeOf({ rpc: rpc.request }, { network: networks.describe(networkId), signal })
  const receipt = await node.ask<Receipt | null>('eth_getTransactionReceipt', hash)
  if (!receipt) return undefined
  const asset = (quote.to.address ?? systemAddress).toLowerCase()
  const transfer = `0x${keccakText('Transfer(address,address,uint256)')}`
  const isOwn = (word = '0x0'): boolean => BigInt(word) === BigInt(address)
  let received = receipt.logs
    .filter((log) => log.address.toLowerCase() === asset && log.topics[0] === transfer)
    .reduce((sum, { topics, data }) => sum + (isOwn(topics[2]) ? decode(data).word(0) : 0n), 0n)
  if (!received && !quote.to.address) {
    const block = BigInt(receipt.blockNumber)
    const balanceAt = async (at: bigint): Promise<bigint> =>
      BigInt(await node.ask('eth_getBalance', address, toQuantity(at)))
    const [before, after] = await Promise.all([balanceAt(block - 1n), balanceAt(block)])
    // Whoever sent it for a contract wallet may have been repaid from this same balance.
    if (!isOwn(receipt.from)) return undefined
    const fee =
      BigInt(receipt.gasUsed) * BigInt(receipt.effectiveGasPrice) + BigInt(receipt.l1Fee ?? 0)
    received = after - before + fee
  }
  // Far from the quote, something else of the account's shared the block or the bundle.
  return received >= quote.minimum && received < quote.toAmount * 2n ? received : undefined
}
