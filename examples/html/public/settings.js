/** Your Ethereum node. Left out, the network's public one is used. */
export const rpcUrl = undefined
/** Your secure site, for email login. */
export const walletUrl = undefined
