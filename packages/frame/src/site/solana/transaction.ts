import { ed25519 } from '@noble/curves/ed25519.js'
import { base58, base64 } from '@scure/base'
import {
  decompileTransactionMessage,
  getCompiledTransactionMessageDecoder,
  getTransactionDecoder,
  getTransactionEncoder,
} from '@solana/kit'
import { SiteError } from '../../schema/failure.ts'
import type { NotSafeRequest } from '../../schema/rpc.ts'
import type { Action, Prepared, ReviewContext, Warning } from '../prepared.ts'
import { warnAbout } from '../warnings.ts'
import {
  computeBudgetProgram,
  describeInstruction,
  type Instruction,
  readAccount,
  readAddress,
  readUint,
} from './instructions.ts'
import { advancesNonce, checkLifetime } from './lifetime.ts'

type Request = Extract<NotSafeRequest, { method: `solana_sign${string}Transaction${string}` }>
type Transaction = ReturnType<ReturnType<typeof getTransactionDecoder>['decode']>
type Message = ReturnType<ReturnType<typeof getCompiledTransactionMessageDecoder>['decode']>

/** A hundredth of a SOL; ordinary fees are a thousand times smaller. */
const highFee = 10_000_000n

function decode(encoded: string): { transaction: Transaction; message: Message } {
  try {
    const transaction = getTransactionDecoder().decode(base64.decode(encoded))
    const message = getCompiledTransactionMessageDecoder().decode(transaction.messageBytes)
    // It throws on an index that names no account.
    if (message.version === 1) decompileTransactionMessage(message)
    if (['legacy', 0, 1].includes(message.version)) return { transaction, message }
  } catch {
    // Refused below, like a version that cannot be shown.
  }
  throw new SiteError('INVALID_INPUT', {
    message: 'Not a legacy, version 0 or version 1 Solana transaction',
  })
}

async function listInstructions(message: Message, context: ReviewContext): Promise<Instruction[]> {
  if (message.version === 1)
    return decompileTransactionMessage(message).instructions.map((instruction) => ({
      program: instruction.programAddress,
      accounts: (instruction.accounts ?? []).map(({ address }) => address),
      data: new Uint8Array(instruction.data ?? []),
    }))
  const writable: string[] = []
  const readonly: string[] = []
  for (const lookup of message.version === 0 ? (message.addressTableLookups ?? []) : []) {
    const table = (await readAccount(lookup.lookupTableAddress, context))?.data
    const at = (index: number): string => {
      // An entry added after the review could be anything.
      if (!table || table.length < 56 + 32 * (index + 1))
        throw new SiteError('INVALID_INPUT', { message: 'An address lookup table lacks an entry' })
      return readAddress(table, 56 + 32 * index)
    }
    writable.push(...lookup.writableIndexes.map(at))
    readonly.push(...lookup.readonlyIndexes.map(at))
  }
  const addresses = [...message.staticAccounts, ...writable, ...readonly]
  return message.instructions.map((instruction) => ({
    program: addresses[instruction.programAddressIndex] ?? '',
    accounts: (instruction.accountIndices ?? []).map((index) => addresses[index] ?? ''),
    data: new Uint8Array(instruction.data ?? []),
  }))
}

/** The signature fee plus the priority fee at the transaction's compute limit. */
function computeFee(message: Message, instructions: readonly Instruction[]): bigint {
  const signing = 5000n * BigInt(message.header.numSignerAccounts)
  // Version 1 names its priority fee outright, and the runtime ignores its budget instructions.
  if (message.version === 1) {
    const { config } = decompileTransactionMessage(message) as {
      config?: { priorityFeeLamports?: bigint }
    }
    return signing + (config?.priorityFeeLamports ?? 0n)
  }
  const setting = (tag: number, size: number): bigint | undefined => {
    const found = instructions.find(
      ({ program, data }) => program === computeBudgetProgram && data[0] === tag,
    )
    return found && readUint(found.data, 1, size)
  }
  const asked = setting(2, 4) ?? 200_000n * BigInt(instructions.length)
  const units = asked < 1_400_000n ? asked : 1_400_000n
  const priority = (units * (setting(3, 8) ?? 0n) + 999_999n) / 1_000_000n
  return signing + priority
}

export async function prepareTransactions(
  request: Request,
  context: ReviewContext,
): Promise<Prepared> {
  const own = context.addresses.solana
  const { params } = request
  const decoded = ('transactions' in params ? params.transactions : [params.transaction]).map(
    decode,
  )
  const transactions: { actions: Action[]; fee: bigint; feePayer?: string }[] = []
  const extra = new Set<'highFee' | 'neverExpires'>()
  for (const { transaction, message } of decoded) {
    if (!Object.hasOwn(transaction.signatures, own))
      throw new SiteError('INVALID_INPUT', {
        message: 'This wallet is no signer of the transaction',
      })
    const all = await listInstructions(message, context)
    await checkLifetime(message.lifetimeToken, all, context)
    const shown = all.filter((one) => one.program !== computeBudgetProgram && !advancesNonce(one))
    const actions = await Promise.all(shown.map((one) => describeInstruction(one, all, context)))
    const fee = computeFee(message, all)
    const feePayer = message.staticAccounts[0] ?? own
    if (feePayer === own && fee > highFee) extra.add('highFee')
    if (all.some(advancesNonce)) extra.add('neverExpires')
    transactions.push({ actions, fee, ...(feePayer !== own && { feePayer }) })
  }
  const warnings: Warning[] = [
    ...warnAbout(transactions.flatMap(({ actions }) => actions)),
    ...[...extra].map((type) => ({ type })),
  ]
  const broadcasts = request.method === 'solana_signAndSendTransaction'
  return {
    review: { kind: 'transactions', broadcasts, transactions },
    warnings,
    async sign(keys) {
      const signed = decoded.map(({ transaction }) => {
        const signature = ed25519.sign(new Uint8Array(transaction.messageBytes), keys.solanaKey)
        const signatures = { ...transaction.signatures, [own]: signature }
        return { ...transaction, signatures }
      })
      const encoded = signed.map((one) =>
        base64.encode(new Uint8Array(getTransactionEncoder().encode(one))),
      )
      if (request.method === 'solana_signAllTransactions') return { result: encoded }
      if (request.method === 'solana_signTransaction') return { result: encoded[0] }
      const options = { preflightCommitment: 'confirmed', ...request.params.options }
      return {
        // A transaction is named by its first signature.
        result: base58.encode(
          Object.values<Uint8Array | null>(signed[0]?.signatures ?? {})[0] ?? new Uint8Array(64),
        ),
        broadcast: {
          method: 'sendTransaction',
          params: [encoded[0], { ...options, encoding: 'base64' }],
        },
      }
    },
  }
}
