import { createRequire } from 'node:module'
import {
  type Abi,
  type Address,
  concat,
  createPublicClient,
  encodeFunctionData,
  getAddress,
  type Hex,
  http,
  type RpcTransactionRequest,
  toHex,
  zeroAddress,
} from 'viem'
import type { Anvil } from '../evm/anvil.ts'
import { evmAccount, rpcError } from '../evm-wallet/signer.ts'
import type { EvmProvider } from '../evm-wallet/wallet.ts'
import { deploy, write } from '../tokens/deployer.ts'

/** A Safe on a local chain, whose other owner a test plays. */
export interface TestSafe {
  address: Address
  /** The first owner's wallet. As Safe's own does, it answers `eth_sendTransaction` with a `safeTxHash`. */
  provider: EvmProvider
  /** Every `safeTxHash` so far, oldest first. */
  readonly proposed: readonly Hex[]
  /** The second owner signs and executes. Gives the transaction's hash. */
  execute(id: string): Promise<Hex>
  /** The owners reject it: they execute an empty transaction with its nonce. */
  reject(id: string): Promise<Hex>
}

// Safe's contracts are LGPL, so this package carries none of them.
function load(folder: string, name: string): { abi: Abi; code: Hex } {
  try {
    const path = `@safe-global/safe-contracts/build/artifacts/contracts/${folder}${name}.sol/${name}.json`
    const { abi, bytecode } = createRequire(import.meta.url)(path)
    return { abi, code: bytecode }
  } catch (cause) {
    throw new Error('Install @safe-global/safe-contracts for development', { cause })
  }
}

/** No refund, and all the gas there is. */
const toFields = ({ to, value = '0x0', data = '0x' }: RpcTransactionRequest): unknown[] => [
  to,
  BigInt(value),
  data,
  0,
  0n,
  0n,
  0n,
  zeroAddress,
  zeroAddress,
]

/** Deploys a 2-of-2 Safe 1.4.1 that holds 10 of the network's currency, on an anvil chain. */
export async function deploySafe(chain: Anvil): Promise<TestSafe> {
  const { abi, code } = load('', 'Safe')
  const singleton = await deploy(chain, { abi, code }, [])
  const address = getAddress(await deploy(chain, load('proxies/', 'SafeProxy'), [singleton]))
  // The contract wants signatures in the order of their signers.
  const owners = [evmAccount(3), evmAccount(4)].sort((a, b) =>
    BigInt(a.address) < BigInt(b.address) ? -1 : 1,
  )
  const setup = [owners.map((owner) => owner.address), 2n, zeroAddress, '0x', zeroAddress]
  await write(chain, { abi, address }, 'setup', [...setup, zeroAddress, 0n, zeroAddress])
  await chain.rpc('anvil_setBalance', [address, toHex(10n ** 19n)])

  const node = createPublicClient({ transport: http(chain.url) })
  const proposed: Hex[] = []
  const proposals = new Map<string, { fields: unknown[]; hash?: Hex; rejected?: boolean }>()
  const idOf = (fields: unknown[], nonce: number): Promise<Hex> =>
    node.readContract({
      address,
      abi,
      functionName: 'getTransactionHash',
      args: [...fields, BigInt(nonce)],
    }) as Promise<Hex>

  async function run(fields: unknown[], id: string): Promise<Hex> {
    const hash = await idOf(fields, proposed.indexOf(id as Hex))
    const signatures = concat(await Promise.all(owners.map((owner) => owner.sign({ hash }))))
    const args = [...fields, signatures]
    const data = encodeFunctionData({ abi, functionName: 'execTransaction', args })
    const sent = [{ from: evmAccount(4).address, to: address, data }]
    return (await chain.rpc<{ transactionHash: Hex }>('eth_sendTransactionSync', sent))
      .transactionHash
  }

  function find(id: string): NonNullable<ReturnType<typeof proposals.get>> {
    const proposal = proposals.get(id)
    if (!proposal) throw rpcError(-32000, 'Transaction not found')
    return proposal
  }

  const methods: Record<string, (params: never) => unknown> = {
    eth_accounts: () => [address],
    eth_requestAccounts: () => [address],
    async eth_sendTransaction([request]: [RpcTransactionRequest]) {
      const fields = toFields(request)
      const id = await idOf(fields, proposed.length)
      proposals.set(id, { fields })
      proposed.push(id)
      return id
    },
    eth_getTransactionReceipt: ([id]: [string]) =>
      chain.rpc('eth_getTransactionReceipt', [proposals.get(id)?.hash ?? id]),
    async wallet_getCallsStatus([id]: [string]) {
      const { hash, rejected } = find(id)
      if (!hash) return { id, status: rejected ? 400 : 100 }
      return { id, status: 200, receipts: [await chain.rpc('eth_getTransactionReceipt', [hash])] }
    },
  }

  return {
    address,
    proposed,
    provider: {
      request: async ({ method, params = [] }) =>
        methods[method]?.(params as never) ?? chain.rpc(method, params as unknown[]),
      on() {},
      removeListener() {},
    },
    async execute(id) {
      const proposal = find(id)
      proposal.hash = await run(proposal.fields, id)
      return proposal.hash
    },
    async reject(id) {
      const hash = await run(toFields({ to: address }), id)
      find(id).rejected = true
      return hash
    },
  }
}
