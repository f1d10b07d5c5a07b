import {
  getAddressDecoder,
  getBase58Decoder,
  getBase58Encoder,
  getBase64EncodedWireTransaction,
  getCompiledTransactionMessageDecoder,
  getSignatureFromTransaction,
  getTransactionDecoder,
  getTransactionSize,
  getTransactionSizeLimit,
  isFullySignedTransaction,
  type Transaction,
} from '@solana/kit'
import {
  type AccountConfig,
  encodeAccount,
  findAccount,
  inContext,
  type Methods,
  toAddress,
} from './account-methods.ts'
import { describeTransactionError, invalidParams, rpcError } from './errors.ts'
import { getFee } from './fee.ts'
import type { Entry, Ledger, Outcome } from './ledger.ts'

interface SendConfig {
  encoding?: string
  skipPreflight?: boolean
  sigVerify?: boolean
  replaceRecentBlockhash?: boolean
  accounts?: AccountConfig & { addresses: string[] }
}

interface ReadConfig {
  encoding?: string
  maxSupportedTransactionVersion?: number
}

function decode(text: string, encoding: string | undefined): Transaction {
  const bytes =
    encoding === 'base64' ? Buffer.from(text, 'base64') : getBase58Encoder().encode(text)
  const transaction = getTransactionDecoder().decode(bytes)
  if (getTransactionSize(transaction) > getTransactionSizeLimit(transaction))
    throw invalidParams('transaction too large')
  return transaction
}

function toSimulation({ err, meta }: Outcome): object {
  const data = Buffer.from(meta.returnData().data()).toString('base64')
  const programId = getAddressDecoder().decode(meta.returnData().programId())
  return {
    err,
    logs: meta.logs(),
    accounts: null,
    unitsConsumed: meta.computeUnitsConsumed(),
    returnData: data ? { programId, data: [data, 'base64'] } : null,
  }
}

const toStatus = ({ err }: Entry): object => ({ err, status: err ? { Err: err } : { Ok: null } })

function toJson({ messageBytes, signatures }: Transaction): object {
  const message = getCompiledTransactionMessageDecoder().decode(messageBytes)
  const base58 = getBase58Decoder().decode
  const instructions =
    message.version === 1
      ? message.instructionHeaders.map(({ programAccountIndex }, at) => ({
          programAddressIndex: programAccountIndex,
          accountIndices: message.instructionPayloads[at]?.instructionAccountIndices,
          data: message.instructionPayloads[at]?.instructionData,
        }))
      : message.instructions
  const lookups = message.version === 0 ? (message.addressTableLookups ?? []) : undefined
  return {
    signatures: Object.values(signatures).map((signature) => signature && base58(signature)),
    message: {
      accountKeys: message.staticAccounts,
      recentBlockhash: message.lifetimeToken,
      header: {
        numRequiredSignatures: message.header.numSignerAccounts,
        numReadonlySignedAccounts: message.header.numReadonlySignerAccounts,
        numReadonlyUnsignedAccounts: message.header.numReadonlyNonSignerAccounts,
      },
      instructions: instructions.map((instruction) => ({
        programIdIndex: instruction.programAddressIndex,
        accounts: instruction.accountIndices ?? [],
        data: base58(instruction.data ?? new Uint8Array()),
      })),
      addressTableLookups: lookups?.map(({ lookupTableAddress, ...indexes }) => ({
        accountKey: lookupTableAddress,
        ...indexes,
      })),
    },
  }
}

export function transactionMethods(ledger: Ledger): Methods {
  const { history } = ledger
  const badSignature = (): Error => rpcError(-32003, 'Transaction signature verification failure')

  return {
    sendTransaction(text: string, config: SendConfig = {}) {
      const transaction = decode(text, config.encoding)
      if (!isFullySignedTransaction(transaction)) throw badSignature()
      const signature = getSignatureFromTransaction(transaction)
      if (!config.skipPreflight) {
        const outcome = ledger.simulate(transaction, { signatures: true, blockhash: true })
        const err = history.has(signature) ? 'AlreadyProcessed' : outcome.err
        if (err === 'SignatureFailure') throw badSignature()
        if (err) {
          const message = `Transaction simulation failed: ${describeTransactionError(err)}`
          throw rpcError(-32002, message, toSimulation({ ...outcome, err }))
        }
      }
      ledger.send(transaction)
      return signature
    },
    simulateTransaction(text: string, config: SendConfig = {}) {
      const { sigVerify = false, replaceRecentBlockhash = false, accounts } = config
      const transaction = decode(text, config.encoding)
      if (sigVerify && !isFullySignedTransaction(transaction)) throw badSignature()
      const checks = { signatures: sigVerify, blockhash: !replaceRecentBlockhash }
      const outcome = ledger.simulate(transaction, checks)
      if (outcome.err === 'SignatureFailure') throw badSignature()
      const after = (address: string): object | null => {
        const changed = outcome.postAccounts.find((account) => account.address === address)
        const account = outcome.err ? undefined : (changed ?? findAccount(ledger, address))
        return encodeAccount(ledger, account, { encoding: 'base64', ...accounts })
      }
      return inContext(ledger, {
        ...toSimulation(outcome),
        accounts: accounts?.addresses.map(after) ?? null,
        replacementBlockhash: replaceRecentBlockhash ? ledger.latestBlockhash() : null,
      })
    },
    getFeeForMessage(text: string) {
      const bytes = Buffer.from(text, 'base64')
      const { lifetimeToken } = getCompiledTransactionMessageDecoder().decode(bytes)
      return inContext(ledger, ledger.isBlockhashValid(lifetimeToken) ? getFee(bytes) : null)
    },
    getSignatureStatuses(signatures: string[]) {
      const final = { confirmations: null, confirmationStatus: 'finalized' }
      const statuses = signatures.map((signature) => {
        const entry = history.get(signature)
        return entry ? { slot: entry.slot, ...toStatus(entry), ...final } : null
      })
      return inContext(ledger, statuses)
    },
    getSignaturesForAddress(
      address: string,
      { limit = 1000, before, until }: { limit?: number; before?: string; until?: string } = {},
    ) {
      const account = toAddress(address)
      const slotOf = (signature = ''): bigint | undefined => history.get(signature)?.slot
      const [newest, oldest] = [slotOf(before) ?? ledger.slot(), slotOf(until) ?? -1n]
      return [...history]
        .filter(
          ([, { accounts, slot }]) => accounts.includes(account) && slot < newest && slot > oldest,
        )
        .reverse()
        .slice(0, limit)
        .map(([signature, { slot, err, blockTime }]) => ({
          signature,
          slot,
          err,
          blockTime,
          memo: null,
          confirmationStatus: 'finalized',
        }))
    },
    getTransaction(signature: string, config: ReadConfig = {}) {
      const { encoding = 'json', maxSupportedTransactionVersion: newest = -1 } = config
      if (encoding !== 'json' && encoding !== 'base64')
        throw invalidParams('this node gives transactions in json or base64')
      const entry = history.get(signature)
      if (!entry) return null
      const { transaction, slot, blockTime, preBalances, postBalances, meta } = entry
      const { version } = getCompiledTransactionMessageDecoder().decode(transaction.messageBytes)
      if (version !== 'legacy' && version > newest)
        throw rpcError(
          -32015,
          `Transaction version (${version}) is not supported by the requesting client. Please try the request again with the following configuration parameter: "maxSupportedTransactionVersion": ${version}`,
        )
      return {
        slot,
        blockTime,
        version,
        transaction:
          encoding === 'json'
            ? toJson(transaction)
            : [getBase64EncodedWireTransaction(transaction), 'base64'],
        meta: {
          ...toStatus(entry),
          fee: getFee(transaction.messageBytes),
          preBalances,
          postBalances,
          preTokenBalances: entry.preTokenBalances,
          postTokenBalances: entry.postTokenBalances,
          logMessages: meta.logs(),
          computeUnitsConsumed: meta.computeUnitsConsumed(),
        },
      }
    },
  }
}
