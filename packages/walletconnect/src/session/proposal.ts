import type { Namespace, Network } from '@latchkey/core'

export type Proposal = Record<string, { chains: string[]; methods: string[]; events: string[] }>

const methods: Readonly<Record<Namespace, readonly string[]>> = {
  eip155: [
    'personal_sign',
    'eth_signTypedData',
    'eth_signTypedData_v3',
    'eth_signTypedData_v4',
    'eth_signTransaction',
    'eth_sendTransaction',
    'wallet_switchEthereumChain',
    'wallet_addEthereumChain',
    'wallet_watchAsset',
    'wallet_sendCalls',
    'wallet_getCallsStatus',
    'wallet_showCallsStatus',
    'wallet_getCapabilities',
    'wallet_getAssets',
    'wallet_getPermissions',
    'wallet_requestPermissions',
    'wallet_grantPermissions',
    'wallet_revokePermissions',
    'wallet_requestExecutionPermissions',
    'wallet_revokeExecutionPermission',
  ],
  solana: [
    'solana_getAccounts',
    'solana_requestAccounts',
    'solana_signMessage',
    'solana_signTransaction',
    'solana_signAllTransactions',
    'solana_signAndSendTransaction',
  ],
  bip122: ['getAccountAddresses', 'signMessage', 'signPsbt', 'sendTransfer'],
  polkadot: ['polkadot_signMessage', 'polkadot_signTransaction'],
  cosmos: ['cosmos_getAccounts', 'cosmos_signAmino', 'cosmos_signDirect'],
}

/** Everything is optional: a wallet that lacks one required chain has to refuse them all. */
export function buildProposal(networks: readonly Network[]): Proposal {
  const proposal: Proposal = {}
  for (const { chainNamespace: namespace, caipNetworkId } of networks) {
    proposal[namespace] ??= {
      chains: [],
      methods: [...methods[namespace]],
      events: [
        'accountsChanged',
        namespace === 'bip122' ? 'bip122_addressesChanged' : 'chainChanged',
      ],
    }
    if (!proposal[namespace].chains.includes(caipNetworkId))
      proposal[namespace].chains.push(caipNetworkId)
  }
  return proposal
}
