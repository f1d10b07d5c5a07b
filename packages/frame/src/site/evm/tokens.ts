import {
  decodeFunctionData,
  decodeFunctionResult,
  encodeFunctionData,
  erc20Abi,
  getAddress,
  type Hex,
  parseAbi,
} from 'viem'
import { hasCode } from '../../schema/failure.ts'
import type { Action, ReviewContext, Token } from '../prepared.ts'
import { isOwn } from './account.ts'
import { readKnownCall } from './known-call.ts'

/** Beyond any real supply, or the ceiling of tokens that keep allowances in 96 bits. */
export function toAllowance(amount: bigint): bigint | 'unlimited' {
  return amount >= 2n ** 128n || amount === 2n ** 96n - 1n ? 'unlimited' : amount
}

/** `undefined` when the contract has no such function. An unreachable node is an error. */
async function call(
  to: string,
  data: Hex,
  context: Pick<ReviewContext, 'rpc'>,
): Promise<Hex | undefined> {
  try {
    return (await context.rpc('eth_call', [{ to, data }, 'latest'])) as Hex
  } catch (error) {
    if (hasCode(error, 'RPC_ERROR')) return undefined
    throw error
  }
}

export async function readToken(
  address: string,
  context: Pick<ReviewContext, 'rpc'>,
): Promise<Token> {
  const read = async (functionName: 'symbol' | 'decimals'): Promise<unknown> => {
    const data = await call(address, encodeFunctionData({ abi: erc20Abi, functionName }), context)
    try {
      return data && decodeFunctionResult({ abi: erc20Abi, functionName, data })
    } catch {
      return undefined
    }
  }
  const [symbol, decimals] = await Promise.all([read('symbol'), read('decimals')])
  return {
    address: getAddress(address),
    symbol: typeof symbol === 'string' && /^[\w.+$-]{1,12}$/.test(symbol) ? symbol : undefined,
    decimals: typeof decimals === 'number' && decimals <= 77 ? decimals : undefined,
  }
}

const abi = parseAbi([
  'function transfer(address, uint256)',
  'function transferFrom(address, address, uint256)',
  'function safeTransferFrom(address, address, uint256)',
  'function approve(address, uint256)',
  'function increaseAllowance(address, uint256)',
  'function approve(address, address, uint160, uint48)',
  'function setApprovalForAll(address, bool)',
  'function ownerOf(uint256)',
])

// ERC-20 and ERC-721 share the selectors of approve and transferFrom.
async function isItem(address: string, item: bigint, context: ReviewContext): Promise<boolean> {
  const data = encodeFunctionData({ abi, functionName: 'ownerOf', args: [item] })
  return /^0x0{24}(?!0{40})\w{40}$/.test((await call(address, data, context)) ?? '')
}

const permit2 = '0x000000000022D473030F116dDEE9F6B43aC78BA3'

function decode(data: Hex): ReturnType<typeof decodeFunctionData<typeof abi>> | undefined {
  try {
    return decodeFunctionData({ abi, data })
  } catch {
    return undefined
  }
}

/** What a call does, as far as its own bytes tell. */
export async function describeCall(to: string, data: Hex, context: ReviewContext): Promise<Action> {
  const contract = getAddress(to)
  const unknown: Action = { type: 'call', contract, data }
  const decoded = decode(data)
  switch (decoded?.functionName) {
    case 'transfer': {
      const token = await readToken(contract, context)
      return { type: 'send', to: decoded.args[0], amount: decoded.args[1], token }
    }
    case 'transferFrom':
    case 'safeTransferFrom': {
      const [from, recipient, amount] = decoded.args
      if (decoded.functionName === 'safeTransferFrom' || (await isItem(contract, amount, context)))
        return { type: 'sendItem', from, to: recipient, collection: contract, item: amount }
      const token = await readToken(contract, context)
      return { type: 'send', to: recipient, amount, token, ...(!isOwn(from, context) && { from }) }
    }
    case 'approve':
    case 'increaseAllowance': {
      if (decoded.args.length === 4) {
        if (contract !== permit2) return unknown
        const [asset, spender, amount] = decoded.args
        const token = await readToken(asset, context)
        return { type: 'allow', spender, amount: toAllowance(amount), token }
      }
      const [spender, amount] = decoded.args
      const [item, token] = await Promise.all([
        isItem(contract, amount, context),
        readToken(contract, context),
      ])
      if (item) return { type: 'allowItem', spender, collection: contract, item: amount }
      const allowance = toAllowance(amount)
      // An increase is no total, so only its unlimited form can be put in the same words.
      if (decoded.functionName === 'increaseAllowance' && allowance !== 'unlimited') return unknown
      return { type: 'allow', spender, amount: allowance, token }
    }
    case 'setApprovalForAll': {
      const [spender, allowed] = decoded.args
      return { type: 'allowCollection', spender, collection: contract, allowed }
    }
    default: {
      const known = await readKnownCall(contract, data, context)
      return known ? { type: 'call', contract, data, known } : unknown
    }
  }
}
