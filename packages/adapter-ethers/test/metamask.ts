import { createRequire, registerHooks } from 'node:module'
import { Duplex } from 'node:stream'
import { fileURLToPath } from 'node:url'
import type { Anvil } from '@latchkey/devnet/evm'
import { createEvmWallet } from '@latchkey/devnet/evm-wallet'
import { toHex } from 'viem'

const require = createRequire(import.meta.url)
// The middleware takes three enums from two controllers, which would bring in half the extension.
const enums = fileURLToPath(new URL('./metamask-enums.json', import.meta.url))
const hooks = registerHooks({
  resolve: (name, context, next) =>
    next(/^@metamask\/(keyring|transaction)-controller$/.test(name) ? enums : name, context),
})
const middleware = require('@metamask/eip-5792-middleware')
hooks.deregister()
const { initializeProvider } = require('@metamask/providers/initializeInpageProvider')

const icon = 'data:image/svg+xml;base64,PHN2Zy8+'

/**
 * MetaMask's own page script and its own EIP-5792 methods. Behind them, in place of the extension,
 * devnet's wallet holds the key. It sends a batch as separate transactions.
 */
export async function installMetaMask(chains: Anvil[], account: number) {
  const wallet = createEvmWallet({
    networks: chains.map((one) => one.network),
    accounts: [account],
  })
  const ask = (method: string, params?: unknown) => wallet.provider.request({ method, params })
  const chainId = () => toHex(wallet.chainId)
  const settings = { refusesUpgrade: false, keyring: 'HD Key Tree' }
  const transactions = []
  const complaints = []

  const state = {
    'NetworkController:getNetworkClientById': () => ({ configuration: { chainId: chainId() } }),
    'NetworkController:getState': () => ({ networkConfigurationsByChainId: { [chainId()]: {} } }),
    'PreferencesController:getState': () => ({}),
    'TransactionController:getState': () => ({ transactions }),
    'AccountsController:getState': () => {
      const own = { address: wallet.address, metadata: { keyring: { type: settings.keyring } } }
      return { internalAccounts: { accounts: { own } } }
    },
  }
  const messenger = { call: (action: string) => state[action]() }
  async function run(batchId: string, calls: object[]) {
    for (const call of calls) {
      const hash = await ask('eth_sendTransaction', [{ from: wallet.address, ...call }])
      await chains[0].rpc('evm_mine')
      const txReceipt = await ask('eth_getTransactionReceipt', [hash])
      transactions.unshift({ batchId, chainId: chainId(), hash, status: 'confirmed', txReceipt })
    }
    return { batchId }
  }
  const extension = {
    addTransaction: ({ type, ...call }, { batchId }) => run(batchId, [call]),
    addTransactionBatch: (batch) =>
      run(
        toHex(crypto.getRandomValues(new Uint8Array(16))),
        batch.transactions.map(({ params }) => params),
      ),
    isAtomicBatchSupported: async () => [
      { chainId: chainId(), isSupported: false, upgradeContractAddress: wallet.address },
    ],
    getDismissSmartAccountSuggestionEnabled: () => settings.refusesUpgrade,
    getSendBundleSupportedChains: async () => ({}),
    getIsSmartTransaction: () => false,
    isRelaySupported: async () => false,
    isAuxiliaryFundsSupported: () => false,
    validateSecurity() {},
  }
  const given = {
    getAccounts: () => ask('eth_accounts'),
    getCapabilities: (...args) => middleware.getCapabilities(extension, messenger, ...args),
    processSendCalls: (...args) => middleware.processSendCalls(extension, messenger, ...args),
    getCallsStatus: (id) => middleware.getCallsStatus(messenger, id),
  }
  const handlers = {
    wallet_getCapabilities: middleware.walletGetCapabilities,
    wallet_sendCalls: middleware.walletSendCalls,
    wallet_getCallsStatus: middleware.walletGetCallsStatus,
  }

  const network = (isConnected = true) => ({
    chainId: chainId(),
    networkVersion: `${wallet.chainId}`,
    isConnected,
  })
  async function answer(request) {
    const { method, params } = request
    if (method === 'metamask_getProviderState')
      return { ...network(), accounts: await ask('eth_accounts') }
    if (!handlers[method]) return ask(method, params)
    const response = {}
    await handlers[method](request, response, given)
    return response.result
  }
  const stream = new Duplex({
    objectMode: true,
    read() {},
    write(request, _, done) {
      done()
      // Only JSON passes between a page and an extension.
      answer(JSON.parse(JSON.stringify(request)))
        .then(
          (result) => ({ result }),
          ({ code = -32603, message, data }) => ({ error: { code, message, data } }),
        )
        .then((outcome) => stream.push({ jsonrpc: '2.0', id: request.id, ...outcome }))
    },
  })
  const notify = (method: string, params: unknown) =>
    stream.push({ jsonrpc: '2.0', method, params })
  wallet.provider.on('accountsChanged', (list) => notify('metamask_accountsChanged', list))
  wallet.provider.on('chainChanged', () => notify('metamask_chainChanged', network()))

  const complain = (text: string) => complaints.push(text)
  const provider = initializeProvider({
    connectionStream: stream,
    providerInfo: { name: 'MetaMask', rdns: 'io.metamask', uuid: crypto.randomUUID(), icon },
    logger: { debug() {}, info() {}, log() {}, trace() {}, warn: complain, error: complain },
    shouldSendMetadata: false,
    shouldAnnounceCaip294: false,
  })
  await new Promise((resolve) => provider.once('_initialized', resolve))
  const loseNode = () => notify('metamask_chainChanged', network(false))
  return { wallet, provider, settings, transactions, complaints, loseNode }
}
