import { exactAmount } from '../../base/amount/write-amount.ts'
import { refusal } from '../../base/refusal.ts'
import type { PreparedTransfer, RecipientWarning, TransferParams } from '../../contracts/ledger.ts'
import type { EvmTransactionRequest } from '../../contracts/transactions.ts'
import { decode, encodeCall, toQuantity } from './abi.ts'
import { isContractWallet } from './contract-wallet.ts'
import { readNumber } from './erc20.ts'
import { readDataFee, readGasPrice, readOperationGas } from './fee.ts'
import { ifRefused, type Node } from './node.ts'

const plainTransferGas = 21_000n

function wouldFail(error: unknown): never {
  ifRefused(error)
  throw refusal('RPC_ERROR', 'wouldFail', { reason: (error as Error).message.slice(0, 200) })
}

function warningsFor({ to, token }: TransferParams): RecipientWarning[] {
  if ([0n, 0xdeadn].includes(BigInt(to))) return ['burnAddress']
  return to.toLowerCase() === token.address?.toLowerCase() ? ['tokenContract'] : []
}

async function estimateGas(node: Node, call: object): Promise<bigint> {
  const gas = BigInt(await node.ask('eth_estimateGas', call).catch(wouldFail))
  return gas === plainTransferGas ? gas : (gas * 12n) / 10n
}

async function tokenCall(
  node: Node,
  { address: from, to, token, amount: wanted }: TransferParams,
  contract: string,
): Promise<{ amount: bigint; gas: bigint; request: EvmTransactionRequest }> {
  const [balance, decimals] = await Promise.all([
    readNumber(node, contract, 'balanceOf(address)', BigInt(from)),
    readNumber(node, contract, 'decimals()'),
  ])
  // The amount was read with the decimals that a wallet or a gateway gave.
  if (balance === undefined || Number(decimals ?? token.decimals) !== token.decimals)
    throw refusal('INVALID_INPUT', 'tokenMismatch')
  const amount = wanted === 'max' ? balance : wanted
  if (amount > balance)
    throw refusal('INSUFFICIENT_FUNDS', 'overBalance', { balance: exactAmount(balance, token) })
  const request = {
    to: contract,
    data: encodeCall('transfer(address,uint256)', BigInt(to), amount),
  }
  const [result, gas] = await Promise.all([
    node.ask('eth_call', { from, ...request }, 'latest').catch(wouldFail),
    estimateGas(node, { from, ...request }),
  ])
  // USDT gives nothing at all, and a few tokens give false where others revert.
  if (result.length >= 66 && !decode(result).word(0)) throw refusal('RPC_ERROR', 'tokenRefuses')
  return { amount, gas, request }
}

export async function prepareTransfer(
  node: Node,
  params: TransferParams,
): Promise<PreparedTransfer<'eip155'>> {
  const { network, address: from, to, token, amount: wanted } = params
  const native = (value: bigint): string => exactAmount(value, network.nativeCurrency)
  const [balance, price, dataFee, code] = await Promise.all([
    node.ask('eth_getBalance', from, 'latest').then(BigInt),
    readGasPrice(node),
    readDataFee(node),
    node.ask('eth_getCode', from, 'latest'),
  ])
  const feeFor = (gas: bigint): bigint =>
    gas * ('gasPrice' in price ? price.gasPrice : price.maxFeePerGas) + dataFee
  // A contract wallet's fee is a bundler's to quote, and may be an owner's or a sponsor's to pay.
  const smart = params.accountType === 'smartAccount' || isContractWallet(code)

  function result(
    amount: bigint,
    gas: bigint,
    request: EvmTransactionRequest,
  ): PreparedTransfer<'eip155'> {
    const fee = smart ? undefined : feeFor(gas)
    const needed = (fee ?? 0n) + (request.value ?? 0n)
    if (needed > balance)
      throw refusal('INSUFFICIENT_FUNDS', 'noFee', {
        needed: native(needed),
        balance: native(balance),
      })
    return { amount, fee, warnings: warningsFor(params), build: async () => request }
  }

  if (token.address) {
    const { amount, gas, request } = await tokenCall(node, params, token.address)
    return result(amount, gas, request)
  }
  if (wanted !== 'max' && wanted > balance)
    throw refusal('INSUFFICIENT_FUNDS', 'overBalance', { balance: native(balance) })
  const probe = wanted === 'max' ? balance / 2n : wanted
  const gas = await estimateGas(node, { from, to, value: toQuantity(probe) })
  if (wanted !== 'max') return result(wanted, gas, { to, value: wanted })
  const reserve = feeFor(smart ? gas + (await readOperationGas(node, code !== '0x')) : gas)
  const value = balance > reserve ? balance - reserve : 0n
  // Fixed, since the wallet's own guess could be more than what is left.
  return result(value, gas, { to, value, ...(!smart && { gas, ...price }) })
}
