import { base64, utf8 } from '@scure/base'
import { answer, type Handlers, list } from './envelope.ts'
import { signBip322, signEcdsa } from './messages.ts'
import type { BitcoinNetworkName } from './networks.ts'
import { expectParam, type Vault } from './vault.ts'

const names = ['Mainnet', 'Testnet', 'Testnet4', 'Signet', 'Regtest']

export function installXverse(vault: Vault, target: object): void {
  function needPermission(): void {
    if (!vault.shared()) throw Object.assign(new Error('Access denied.'), { code: -32002 })
  }
  const network = (): object => ({
    bitcoin: { name: names.find((name) => name.toLowerCase() === vault.state.network) },
    stacks: { name: vault.state.network === 'mainnet' ? 'mainnet' : 'testnet' },
    spark: { name: vault.state.network === 'mainnet' ? 'mainnet' : 'regtest' },
  })
  const account = (): object => ({
    id: `${vault.state.index}`,
    walletType: 'software',
    network: network(),
    addresses: [
      ...vault
        .keys()
        .reverse()
        .map(({ address, publicKey, purpose, type }) => ({
          address,
          purpose,
          addressType: type,
          publicKey: type === 'p2tr' ? publicKey.slice(2) : publicKey,
        })),
      {
        address: 'SP000000000000000000002Q6VF78',
        purpose: 'stacks',
        addressType: 'stacks',
        publicKey: '',
      },
    ].map((item) => ({ ...item, walletType: 'software' })),
  })

  const handlers: Handlers = {
    async wallet_connect(params: object) {
      await vault.permit('wallet_connect', params)
      return account()
    },
    async wallet_getAccount() {
      needPermission()
      return account()
    },
    async wallet_getNetwork() {
      needPermission()
      return network()
    },
    async wallet_changeNetwork(params: { name: string }) {
      expectParam(names.includes(params.name), `name is one of ${names}`)
      await vault.prompt('wallet_changeNetwork', params)
      vault.update({ network: params.name.toLowerCase() as BitcoinNetworkName })
      return null
    },
    async wallet_disconnect() {
      vault.update({ allowed: false })
      return null
    },
    async signMessage(params: { address: string; message: string; protocol?: string }) {
      const { address, message, protocol = 'ECDSA' } = params
      expectParam(['ECDSA', 'BIP322'].includes(protocol), 'protocol is ECDSA or BIP322')
      const key = vault.keyOf(address)
      if (key.type === 'p2tr' && protocol === 'ECDSA')
        throw Object.assign(new Error('Taproot addresses sign with BIP322'), { code: -32001 })
      await vault.prompt('signMessage', params)
      const sign = protocol === 'ECDSA' ? signEcdsa : signBip322
      const signature = base64.encode(sign(key, utf8.decode(message)))
      return { address, protocol, signature, messageHash: '' }
    },
    async signPsbt(params: { psbt: string; signInputs: Record<string, number[]> }) {
      const inputs = Object.entries(params.signInputs).flatMap(([address, indexes]) =>
        indexes.map((index) => ({ key: vault.keyOf(address), index })),
      )
      const psbt = base64.decode(params.psbt)
      await vault.prompt('signPsbt', params)
      return { psbt: base64.encode(vault.signPsbt(psbt, inputs)) }
    },
    async sendTransfer(params: { recipients: [{ address: string; amount: number }] }) {
      const [{ address, amount }] = params.recipients
      expectParam(Number.isInteger(amount), 'amount is a number of satoshis')
      await vault.prompt('sendTransfer', params)
      return { txid: await vault.transfer(vault.keys()[0], address, BigInt(amount)) }
    },
  }

  const BitcoinProvider = {
    request: (method: string, params: unknown) => answer(handlers, method, params, -32000),
    addListener({ eventName, cb }: { eventName?: string; cb: () => void }) {
      if (eventName === 'accountChange') return vault.on('accounts', cb)
      return eventName === 'networkChange' ? vault.on('network', cb) : () => {}
    },
  }
  Object.assign(target, { XverseProviders: { BitcoinProvider } })
  list(target, 'XverseProviders.BitcoinProvider', vault.name, handlers)
}
