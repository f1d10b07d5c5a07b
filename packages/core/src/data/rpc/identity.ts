export interface Identity {
  call: { method: string; params: [] }
  /** The CAIP-2 id that an answer names, or `undefined` for junk. */
  read(result: unknown): string | undefined
}

const evm: Identity = {
  call: { method: 'eth_chainId', params: [] },
  read: (result) =>
    typeof result === 'string' && /^0x[\da-f]{1,16}$/i.test(result)
      ? `eip155:${BigInt(result)}`
      : undefined,
}

const solana: Identity = {
  call: { method: 'getGenesisHash', params: [] },
  read: (result) =>
    typeof result === 'string' && /^\w{32,44}$/.test(result)
      ? `solana:${result.slice(0, 32)}`
      : undefined,
}

/** How a node says which chain it serves. A made-up id, such as `solana:localnet`, has no way. */
export function identityOf(networkId: string): Identity | undefined {
  if (networkId.startsWith('eip155:')) return evm
  return /^solana:\w{32}$/.test(networkId) ? solana : undefined
}
