import {
  type Ask,
  draftDirect,
  type Execution,
  encodeDirect,
  type Holdings,
  isDeployed,
  listPayouts,
  listTransfers,
  readFunds,
  type SmartAccount,
  signOperation,
} from '@latchkey/frame/site/smart'
import { isContractFault } from '@latchkey/server'
import {
  type Client,
  formatEther,
  getAddress,
  type Hex,
  type PrivateKeyAccount,
  pad,
  parseAbi,
  parseEventLogs,
  type RpcLog,
  type Transport,
  toEventSelector,
  toHex,
} from 'viem'
import { entryPoint07Abi } from 'viem/account-abstraction'
import {
  getBalance,
  getChainId,
  getGasPrice,
  sendTransaction,
  waitForTransactionReceipt,
} from 'viem/actions'

/** A node, and the account's owner. */
type Owner = Client<Transport, undefined, PrivateKeyAccount>

const askOf =
  (client: Owner): Ask =>
  (method, params) =>
    client.request({ method, params } as never)

const multiTokenAbi = parseAbi([
  'event TransferSingle(address indexed by, address indexed from, address indexed to, uint256 id, uint256 value)',
  'event TransferBatch(address indexed by, address indexed from, address indexed to, uint256[] ids, uint256[] values)',
])

/** By EIP-7708 it logs the network's own currency, as if it were a token. */
const systemAddress = '0xfffffffffffffffffffffffffffffffffffffffe'

/** Every token and item that was ever sent to the account. */
async function findHoldings(ask: Ask, address: Hex, fromBlock: bigint): Promise<Holdings> {
  const search = (...topics: unknown[]): Promise<RpcLog[]> =>
    ask('eth_getLogs', [
      { fromBlock: toHex(fromBlock), toBlock: 'latest', topics: [...topics, pad(address)] },
    ]) as Promise<RpcLog[]>
  const transfers = await search(toEventSelector('Transfer(address,address,uint256)'), null)
  const plain = transfers.filter((log) => log.address.toLowerCase() !== systemAddress)
  const multi = await search(multiTokenAbi.map(toEventSelector), null, null)
  return {
    tokens: [...new Set(plain.flatMap((log) => (log.topics[3] ? [] : log.address)))],
    items: [
      ...plain.flatMap(({ address, topics: [, , , id] }) => (id ? { address, id } : [])),
      ...parseEventLogs({ abi: multiTokenAbi, logs: multi }).flatMap(({ address, args }) =>
        ('ids' in args ? args.ids : [args.id]).map((id) => ({ address, id: `${id}` })),
      ),
    ],
  }
}

/** The calls that empty the account, and what to tell the user about them. */
export async function planRecovery(
  client: Owner,
  account: SmartAccount,
  {
    to,
    fromBlock,
    skip,
    ...named
  }: Holdings & { to: Hex; skip: readonly Hex[]; fromBlock: bigint },
): Promise<{ calls: Execution[]; notes: string[] }> {
  const ask = askOf(client)
  for (const address of [account.entryPoint, account.factory, account.implementation])
    if (address && !(await isDeployed(ask, address)))
      throw new Error(`This network lacks the account's contract ${address}.`)
  const found = await findHoldings(ask, account.address, fromBlock).catch(() => undefined)
  const wanted = (address: Hex): boolean => !skip.includes(getAddress(address))
  const holdings = {
    tokens: [...named.tokens, ...(found?.tokens ?? [])].filter(wanted),
    items: [...named.items, ...(found?.items ?? [])].filter(({ address }) => wanted(address)),
  }
  const { calls, left } = await listTransfers(
    ask,
    { from: account.address, to, isRefusal: isContractFault },
    holdings,
  )
  const funds = await readFunds(ask, account)
  const notes = [
    `Native coin:   ${formatEther(funds.balance + funds.deposit)}`,
    ...calls.map((call) => `Token or NFT:  ${getAddress(call.to)}`),
    ...left.map((address) => `Cannot move:   ${getAddress(address)}`),
    ...(found
      ? []
      : [
          'The node would not search for tokens. Name them with --token and --item, or try --from-block.',
        ]),
  ]
  return { calls: [...calls, ...listPayouts(account, to, funds)], notes }
}

/** The owner takes the bundler's place, and pays the fee. */
export async function sendRecovery(
  client: Owner,
  account: SmartAccount,
  calls: readonly Execution[],
): Promise<Hex> {
  const ask = askOf(client)
  const { owner, entryPoint } = account
  const operation = await draftDirect(ask, account, calls)
  const signature = await signOperation(
    client.account,
    account,
    await getChainId(client),
    operation,
  )
  const data = encodeDirect(account, { ...operation, signature })

  const gas =
    (BigInt((await ask('eth_estimateGas', [{ from: owner, to: entryPoint, data }])) as Hex) * 12n) /
    10n
  const fee = gas * (await getGasPrice(client)) * 2n
  if ((await getBalance(client, { address: owner })) < fee)
    throw new Error(
      `The plain account pays the network fee. Send ${formatEther(fee)} of the native coin to ${owner}, then run this again.`,
    )
  const hash = await sendTransaction(client, { chain: null, to: entryPoint, data, gas })
  const { logs } = await waitForTransactionReceipt(client, { hash, pollingInterval: 1_000 })
  const own = logs.filter(({ address }) => getAddress(address) === entryPoint)
  const [event] = parseEventLogs({
    abi: entryPoint07Abi,
    eventName: 'UserOperationEvent',
    logs: own,
  })
  if (!event?.args.success) throw new Error(`Nothing moved: a transfer reverted in ${hash}.`)
  return hash
}
