import { NETWORK, TEST_NETWORK } from '@scure/btc-signer'

export const bitcoinNetworks = {
  mainnet: { id: '000000000019d6689c085ae165831e93', format: NETWORK },
  testnet: { id: '000000000933ea01ad0ee984209779ba', format: TEST_NETWORK },
  testnet4: { id: '00000000da84f2bafbbc53dee25a72ae', format: TEST_NETWORK },
  signet: { id: '00000008819873e925422c1ff0f99f7c', format: TEST_NETWORK },
  regtest: { id: '0f9188f13cb7b2c71f2a335e3a4fc328', format: { ...TEST_NETWORK, bech32: 'bcrt' } },
}

/** The Bitcoin networks whose addresses a test wallet can write. */
export type BitcoinNetworkName = keyof typeof bitcoinNetworks
