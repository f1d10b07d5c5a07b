import {
  exactAmount,
  type PreparedTransfer,
  type RecipientWarning,
  refusal,
  type TransferParams,
} from '@latchkey/core/adapter'
import {
  type Address,
  createNoopSigner,
  getBase64Decoder,
  type Instruction,
  isOffCurveAddress,
  isWritableRole,
  type Transaction,
} from '@solana/kit'
import { getTransferSolInstruction } from '@solana-program/system'
import { callNode, type Node } from '../transactions/node.ts'
import {
  priorityFeeOf,
  priorityInstructions,
  readPriorityPrice,
  transferUnits,
} from '../transactions/priority.ts'
import { compileInstructions } from '../transactions/transfer.ts'
import { type ParsedAccount, readAccounts, systemProgram } from './accounts.ts'
import { simulate } from './simulate.ts'
import { withTag } from './tag.ts'
import { planTokenTransfer, readRent } from './token-transfer.ts'

const incinerator = '1nc1nerator11111111111111111111111111111111'

/** What a transaction of a few instructions gets when it asks for nothing. */
const roomyUnits = 600_000

function warningsFor(to: string, account: ParsedAccount | null | undefined): RecipientWarning[] {
  const type = account?.data.parsed?.type
  if (type === 'account' && account?.owner.startsWith('Token'))
    throw refusal('INVALID_ADDRESS', 'tokenAccount')
  if (type === 'mint') return ['tokenContract']
  if (to === systemProgram || to === incinerator) return ['burnAddress']
  const owned = account && account.owner !== systemProgram
  return owned || isOffCurveAddress(to as Address) ? ['programAddress'] : []
}

async function readFee(node: Node, params: TransferParams, draft: Transaction): Promise<bigint> {
  const message = getBase64Decoder().decode(draft.messageBytes)
  type Answer = { value: number | null }
  const options = { commitment: 'processed' }
  const { value } = await callNode<Answer>(node, params, 'getFeeForMessage', message, options)
  if (value === null) throw refusal('RPC_ERROR', 'wouldFail', { reason: 'Blockhash not found' })
  return BigInt(value)
}

const writableIn = (instructions: Instruction[]): string[] =>
  instructions.flatMap(({ accounts = [] }) =>
    accounts.flatMap(({ address, role }) => (isWritableRole(role) ? address : [])),
  )

/** The priority fee is paid on the units asked for, used or not. A failure is explained later. */
async function measure(node: Node, params: TransferParams, work: Instruction[]): Promise<number> {
  const probe = [...priorityInstructions(roomyUnits, 0n), ...work]
  const transaction = await compileInstructions(node, params, params.address, probe)
  const used = await simulate(node, params, transaction).catch(() => undefined)
  return used ? Math.ceil(used * 1.2) + transferUnits : roomyUnits
}

export async function prepareTransfer(
  node: Node,
  params: TransferParams,
): Promise<PreparedTransfer<'solana'>> {
  const { network, address, to, token, amount: wanted } = params
  const sol = (value: bigint): string => exactAmount(value, network.nativeCurrency)
  const [[sender, recipient], minimum] = await Promise.all([
    readAccounts(node, params, [address, to]),
    readRent(node, params, 0),
  ])
  const warnings = warningsFor(to, recipient)
  const balance = BigInt(sender?.lamports ?? 0)
  const plan = token.address && (await planTokenTransfer(node, params, token.address as Address))
  if (!plan && wanted !== 'max' && wanted > balance)
    throw refusal('INSUFFICIENT_FUNDS', 'overBalance', { balance: sol(balance) })

  const source = createNoopSigner(address as Address)
  const instructionsFor = (amount: bigint): Instruction[] =>
    withTag(
      plan
        ? plan.instructions
        : [getTransferSolInstruction({ source, destination: to as Address, amount })],
      params.tag,
    )
  const unpriced = instructionsFor(0n)
  const [price, units] = await Promise.all([
    readPriorityPrice(node, params, writableIn(unpriced)),
    plan || params.tag?.memo ? measure(node, params, unpriced) : transferUnits,
  ])
  const priority = priorityInstructions(units, price)
  const draft = await compileInstructions(node, params, address, [...priority, ...unpriced])
  const fee = await readFee(node, params, draft)
  const most = balance > fee ? balance - fee : 0n
  const amount = plan ? plan.amount : wanted === 'max' ? most : wanted

  const needed = fee + (plan ? plan.deposit : amount)
  const left = balance - needed
  if (left < 0n || (plan && left > 0n && left < minimum))
    throw refusal('INSUFFICIENT_FUNDS', 'noFee', {
      needed: sol(plan ? needed + minimum : needed),
      balance: sol(balance),
    })
  if (left > 0n && left < minimum)
    throw refusal('INSUFFICIENT_FUNDS', 'rentSender', { minimum: sol(minimum) })
  if (!plan && !recipient && amount < minimum)
    throw refusal('INVALID_AMOUNT', 'rentRecipient', { minimum: sol(minimum) })

  // Called long after the review's own signal has done its job.
  const build = async (): Promise<{ transaction: Transaction }> => ({
    transaction: await compileInstructions(node, { network }, address, [
      ...priority,
      ...instructionsFor(amount),
    ]),
  })
  await simulate(node, params, (await build()).transaction)
  const costs = plan && { deposit: plan.deposit || undefined, tokenFee: plan.tokenFee || undefined }
  return { amount, fee, priorityFee: priorityFeeOf(units, price), warnings, build, ...costs }
}
