import {
  AccountRole,
  type Address,
  appendTransactionMessageInstructions,
  createTransactionMessage,
  generateKeyPairSigner,
  getAddressEncoder,
  getSignatureFromTransaction,
  type Instruction,
  lamports,
  setTransactionMessageFeePayerSigner,
  signTransactionMessageWithSigners,
} from '@solana/kit'
import {
  getCreateAccountInstruction,
  getTransferSolInstruction,
  SYSTEM_PROGRAM_ADDRESS,
} from '@solana-program/system'
import {
  findAssociatedTokenPda,
  getCreateAssociatedTokenIdempotentInstruction,
  getInitializeMint2Instruction,
  getMintToInstruction,
} from '@solana-program/token'
import { findAccount, toAddress } from './account-methods.ts'
import { describeTransactionError } from './errors.ts'
import type { Ledger } from './ledger.ts'
import { tokenPrograms } from './token-state.ts'

/** The token to make on a local Solana chain. */
export interface MintOptions {
  program?: keyof typeof tokenPrograms
  /** 6 by default. */
  decimals?: number
  /** Token-2022 only: stored in the mint itself. */
  metadata?: { name: string; symbol: string; uri?: string }
  /** Token-2022 only. */
  transferFee?: { basisPoints: number; maximum: bigint }
}

export interface Faucet {
  /** Gives the transfer's signature. */
  airdrop(address: string, lamports: bigint): Promise<string>
  /** Gives the new mint's address. */
  createMint(options?: MintOptions): Promise<string>
  /** Mints base units into the owner's associated token account, and gives that account. */
  mintTo(params: { mint: string; owner: string; amount: bigint }): Promise<string>
}

function littleEndian(value: number | bigint, size: number): number[] {
  return Array.from({ length: size }, (_, at) => Number((BigInt(value) >> BigInt(8 * at)) & 255n))
}

function borshText(text: string): number[] {
  const bytes = Buffer.from(text)
  return [...littleEndian(bytes.length, 4), ...bytes]
}

// Token-2022's client needs a zero-knowledge SDK, so its three instructions are written out here.
const initializeTransferFee = [26, 0, 0, 0]
const initializeMetadataPointer = [39, 0, ...littleEndian(0, 32)]
const initializeMetadata = [210, 225, 30, 162, 88, 184, 77, 141]

export async function createFaucet(ledger: Ledger): Promise<Faucet> {
  const { svm } = ledger
  const payer = await generateKeyPairSigner()
  svm.setAccount({
    address: payer.address,
    lamports: lamports(2n ** 63n),
    programAddress: SYSTEM_PROGRAM_ADDRESS,
    executable: false,
    data: new Uint8Array(),
    space: 0n,
  })

  // One at a time: two equal requests under one blockhash would be one transaction.
  let queue: Promise<unknown> = Promise.resolve()
  function run(instructions: Instruction[]): Promise<string> {
    const result = queue.then(async () => {
      const empty = setTransactionMessageFeePayerSigner(
        payer,
        createTransactionMessage({ version: 0 }),
      )
      const message = appendTransactionMessageInstructions(instructions, empty)
      const transaction = await signTransactionMessageWithSigners(
        svm.setTransactionMessageLifetimeUsingLatestBlockhash(message),
      )
      const { err } = ledger.send(transaction)
      if (err) throw new Error(`The faucet failed: ${describeTransactionError(err)}`)
      return getSignatureFromTransaction(transaction)
    })
    queue = result.catch(() => {})
    return result
  }

  return {
    airdrop: async (address, amount) =>
      run([getTransferSolInstruction({ source: payer, destination: toAddress(address), amount })]),

    async createMint({ program = 'token', decimals = 6, metadata, transferFee } = {}) {
      if (program === 'token' && (metadata || transferFee))
        throw new Error("metadata and transferFee need program: 'token-2022'")
      const programAddress = tokenPrograms[program]
      const mint = await generateKeyPairSigner()
      const onMint = (data: number[], ...more: [Address, AccountRole][]): Instruction => ({
        programAddress,
        accounts: [[mint.address, AccountRole.WRITABLE] as const, ...more].map(
          ([address, role]) => ({ address, role }),
        ),
        data: Uint8Array.from(data),
      })
      const before: Instruction[] = []
      const after: Instruction[] = []
      let space = metadata || transferFee ? 166 : 82
      let growth = 0
      if (transferFee) {
        space += 112
        const { basisPoints, maximum } = transferFee
        const rate = [...littleEndian(basisPoints, 2), ...littleEndian(maximum, 8)]
        before.push(onMint([...initializeTransferFee, ...rate]))
      }
      if (metadata) {
        const texts = [metadata.name, metadata.symbol, metadata.uri ?? ''].flatMap(borshText)
        space += 68
        growth = 72 + texts.length
        before.push(
          onMint([...initializeMetadataPointer, ...getAddressEncoder().encode(mint.address)]),
        )
        after.push(
          onMint(
            [...initializeMetadata, ...texts],
            [payer.address, AccountRole.READONLY],
            [mint.address, AccountRole.READONLY],
            [payer.address, AccountRole.READONLY_SIGNER],
          ),
        )
      }
      const rent = svm.minimumBalanceForRentExemption(BigInt(space + growth))
      await run([
        getCreateAccountInstruction({
          payer,
          newAccount: mint,
          lamports: rent,
          space,
          programAddress,
        }),
        ...before,
        getInitializeMint2Instruction(
          { mint: mint.address, decimals, mintAuthority: payer.address },
          { programAddress },
        ),
        ...after,
      ])
      return mint.address
    },

    async mintTo(params) {
      const [mint, owner] = [toAddress(params.mint), toAddress(params.owner)]
      const tokenProgram = findAccount(ledger, mint)?.programAddress
      if (!tokenProgram) throw new Error(`There is no mint at ${mint}`)
      const [ata] = await findAssociatedTokenPda({ mint, owner, tokenProgram })
      await run([
        getCreateAssociatedTokenIdempotentInstruction({ payer, ata, owner, mint, tokenProgram }),
        getMintToInstruction(
          { mint, token: ata, mintAuthority: payer, amount: params.amount },
          { programAddress: tokenProgram },
        ),
      ])
      return ata
    },
  }
}
