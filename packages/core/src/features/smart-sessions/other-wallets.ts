import { LatchkeyError } from '../../base/error.ts'
import { keccakText } from '../../evm/ledger/abi.ts'
import type { Grant, Permission, SmartSession } from './types.ts'

// Wallets other than the embedded one, such as MetaMask, speak the current form of ERC-7715.

type Terms = Omit<Grant, 'pci'>

interface Granted {
  context: string
  delegationManager: string
  from?: string
  dependencies?: readonly unknown[]
}

function toRequest(
  { chainId, address, signer, expiry }: Terms,
  { type, data }: Permission,
): object {
  if (type === 'contract-call')
    throw new LatchkeyError('UNSUPPORTED', 'Only the embedded wallet grants `contract-call`')
  const token = type === 'erc20-token-transfer'
  return {
    chainId,
    from: address,
    to: signer.data.address,
    permission: {
      type: token ? 'erc20-token-allowance' : 'native-token-allowance',
      // The session records what was asked for, so the wallet must grant that or nothing.
      isAdjustmentAllowed: false,
      data: { allowanceAmount: data.allowance, ...(token && { tokenAddress: data.address }) },
    },
    rules: [
      { type: 'expiry', data: { timestamp: expiry } },
      ...(data.to ? [{ type: 'payee', data: { addresses: [data.to] } }] : []),
    ],
  }
}

const isGranted = (answer: Partial<Granted> | null): answer is Granted =>
  /^0x([\da-f]{2})+$/i.test(`${answer?.context}`) &&
  /^0x[\da-f]{40}$/i.test(`${answer?.delegationManager}`)

export async function requestExecutionPermissions(
  terms: Terms,
  ask: (method: string, params: object[]) => Promise<unknown>,
): Promise<SmartSession> {
  const requests = terms.permissions.map((permission) => toRequest(terms, permission))
  const answers = await ask('wallet_requestExecutionPermissions', requests)
  const granted = Array.isArray(answers) ? answers.filter(isGranted) : []
  const [first] = granted
  if (!first || granted.length !== requests.length)
    throw new LatchkeyError('WALLET_ERROR', 'The wallet did not grant every permission')
  if (granted.some(({ dependencies }) => dependencies?.length))
    throw new LatchkeyError('UNSUPPORTED', 'The wallet has yet to set up its smart account here')
  const contexts = granted.map(({ context }) => context)
  return {
    ...terms,
    pci: `0x${keccakText(contexts.join())}`,
    address: first.from ?? terms.address,
    delegationManager: first.delegationManager,
    contexts,
  }
}
