import { base64, hex, utf8 } from '@scure/base'
import { Transaction } from '@scure/btc-signer'
import { answer, type Handlers, list } from './envelope.ts'
import type { BitcoinKey } from './keys.ts'
import { signBip322 } from './messages.ts'
import type { BitcoinNetworkName } from './networks.ts'
import { expectParam, type Vault } from './vault.ts'

interface Scope {
  network?: string
  account?: number
}

export function installLeather(vault: Vault, target: object): void {
  function networkOf({ network = vault.state.network }: Scope): BitcoinNetworkName {
    expectParam(
      network === vault.state.network || network !== 'regtest',
      'regtest is called devnet',
    )
    return network === 'devnet' ? 'regtest' : (network as BitcoinNetworkName)
  }
  const keysOf = (scope: Scope): [BitcoinKey, BitcoinKey] =>
    vault.keys(networkOf(scope), scope.account)

  const handlers: Handlers = {
    async getAddresses(params: object) {
      await vault.prompt('getAddresses', params)
      // The network that the wallet shows decides, whichever was asked for.
      const addresses = vault.keys().map(({ address, publicKey, type, spend }) => ({
        symbol: 'BTC',
        type,
        address,
        publicKey,
        derivationPath: `m/${type === 'p2tr' ? 86 : 84}'/0'/${vault.state.index}'/0/0`,
        descriptor: type === 'p2tr' ? `tr(${publicKey.slice(2)})` : `wpkh(${publicKey})`,
        ...(type === 'p2tr' && { tweakedPublicKey: hex.encode(spend.script.slice(2)) }),
      }))
      return {
        addresses: [
          ...addresses,
          { symbol: 'STX', address: 'SP000000000000000000002Q6VF78', publicKey: '' },
        ],
      }
    },
    async signMessage(params: Scope & { message: string; paymentType: string }) {
      const key = keysOf(params).find(({ type }) => type === params.paymentType)
      expectParam(key, 'paymentType is p2wpkh or p2tr')
      await vault.prompt('signMessage', params)
      const signature = base64.encode(signBip322(key, utf8.decode(params.message)))
      return { signature, address: key.address, message: params.message }
    },
    async signPsbt(
      params: Scope & { hex: string; signAtIndex: number[]; allowedSighash?: number[] },
    ) {
      const psbt = hex.decode(params.hex)
      const transaction = Transaction.fromPSBT(psbt, { allowUnknownOutputs: true })
      const inputs = params.signAtIndex.map((index) => ({
        index,
        key: keysOf(params)[transaction.getInput(index).tapInternalKey ? 1 : 0],
        sighash: params.allowedSighash,
      }))
      await vault.prompt('signPsbt', params)
      return { hex: hex.encode(vault.signPsbt(psbt, inputs)) }
    },
    async sendTransfer(params: Scope & { recipients: [{ address: string; amount: string }] }) {
      const [{ address, amount }] = params.recipients
      expectParam(
        typeof amount === 'string' && /^\d+$/.test(amount),
        'amount is a string of satoshis',
      )
      expectParam(params.network, 'network is required')
      await vault.prompt('sendTransfer', params)
      return {
        txid: await vault.transfer(keysOf(params)[0], address, BigInt(amount), networkOf(params)),
      }
    },
  }

  async function request(method: string, params: unknown): Promise<object> {
    const envelope = await answer(handlers, method, params, 4001)
    if ('error' in envelope) throw envelope
    return envelope
  }
  Object.assign(target, { LeatherProvider: { isLeather: true, request } })
  list(target, 'LeatherProvider', vault.name, handlers)
}
