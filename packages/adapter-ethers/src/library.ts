import type { ContractCall, Eip1193Provider, Hex, TypedData } from '@latchkey/core'

interface Encoder {
  encodeCall(call: ContractCall): Hex
  /** The JSON that `eth_signTypedData_v4` takes. `types` holds only what the message needs. */
  encodeTypedData(typedData: TypedData): object
}

/** What differs between ethers 5 and 6. The larger parts each load when first needed. */
export interface LibraryParts<Clients> {
  /** Throws on a wrong checksum. */
  toChecksum(address: string): string
  encoder(): Promise<Encoder>
  clients(): Promise<{
    createClients(provider: Eip1193Provider, address: string, chainId: number): Clients
  }>
}

export interface Library<Clients> {
  type: 'ethers' | 'ethers5'
  load(): Promise<LibraryParts<Clients>>
}
