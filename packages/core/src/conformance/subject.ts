import type { KeyValueStorage } from '../base/storage/storage.ts'
import type { ChainAdapter } from '../contracts/adapter.ts'
import type { Connector } from '../contracts/connector.ts'
import type { NetworkInput } from '../contracts/network.ts'

/** A scripted wallet that approves every prompt unless told otherwise. `@latchkey/devnet`'s fit. */
export interface ConformanceWallet {
  /** The account that it would share now. */
  readonly address: string
  /** One entry for each prompt that it has shown. */
  readonly prompts: readonly unknown[]
  /** `hold` leaves the next prompt open until `release` approves it. */
  answerNext(answer: 'reject' | 'hold'): void
  release(): void
  /** Moves to another of its accounts. Leave it out if the wallet's API could not reveal that. */
  setAccount?(index: number): void
  /** Leave it out if the wallet's API could not reveal that. */
  setLocked?(locked: boolean): void
}

/** An adapter, with a funded wallet that has never seen the app, on a real chain. */
export interface ConformanceSubject {
  /** Called once per simulated page load. `storage` lasts across them. */
  createAdapter(page: { storage: KeyValueStorage }): ChainAdapter
  /** The wallet starts on the first. Switching is checked if there is a second. */
  networks: readonly [NetworkInput, ...NetworkInput[]]
  /** A connector that gives the wallet's provider, or the id under which the adapter discovers it. */
  connector: Connector | string
  wallet: ConformanceWallet
  /** A payment that the wallet can afford, and a value that it cannot. */
  payment: { to: string; value: bigint; tooMuch: bigint }
  /** Checks a signature by other code than the adapter's. */
  verifyMessage(params: {
    address: string
    message: string
    signature: string
  }): boolean | Promise<boolean>
  stop?(): void | Promise<void>
}
