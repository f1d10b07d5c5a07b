import {
  type BitcoinProvider,
  type Connection,
  type Eip1193Provider,
  LatchkeyError,
  type Namespace,
  type RequestScope,
} from '@latchkey/core'
import { base58, base64, hex, utf8 } from '@scure/base'
import { completeOptions } from '../providers/solana.ts'
import type { Channel } from '../session/channel.ts'

type Actions<N extends Namespace> = Pick<Connection<N>, 'signMessage'> &
  Partial<Pick<Connection<N>, 'sendTransaction' | 'signTypedData' | 'request'>>

async function signature<T = string>(
  channel: Channel,
  { network }: RequestScope,
  method: string,
  params: object,
): Promise<T> {
  const answer = await channel.request(network.caipNetworkId, { method, params })
  const found = (answer as { signature?: T } | undefined)?.signature
  if (!found) throw new LatchkeyError('WALLET_ERROR', 'The wallet gave no signature')
  return found
}

const domainFields = Object.entries({
  name: 'string',
  version: 'string',
  chainId: 'uint256',
  verifyingContract: 'address',
  salt: 'bytes32',
}).map(([name, type]) => ({ name, type }))

export function evmActions(_: Channel, provider: Eip1193Provider): Actions<'eip155'> {
  const ask = (method: string, ...params: unknown[]): Promise<string> =>
    provider.request({ method, params }) as Promise<string>
  return {
    request: ({ request }) => provider.request(request),
    signMessage: ({ address, message }) =>
      ask('personal_sign', `0x${hex.encode(utf8.decode(message))}`, address),
    signTypedData({ address, typedData }) {
      const EIP712Domain = domainFields.filter(({ name }) => typedData.domain[name] !== undefined)
      const whole = { ...typedData, types: { EIP712Domain, ...typedData.types } }
      const json = JSON.stringify(whole, (_, item) => (typeof item === 'bigint' ? `${item}` : item))
      return ask('eth_signTypedData_v4', address, json)
    },
    async sendTransaction({ address, request: { to, data, ...amounts } }) {
      if (to === undefined ? !data : !/^0x[\da-f]{40}$/i.test(to))
        throw new LatchkeyError('INVALID_ADDRESS', '`to` is 20 bytes of hex, starting with 0x')
      const quantities = Object.entries(amounts)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => [name, `0x${BigInt(value as bigint).toString(16)}`])
      return ask('eth_sendTransaction', {
        ...Object.fromEntries(quantities),
        from: address,
        to,
        data,
      })
    },
  }
}

export function solanaActions(channel: Channel): Actions<'solana'> {
  return {
    signMessage: ({ message, ...scope }) =>
      signature(channel, scope, 'solana_signMessage', {
        message: base58.encode(utf8.decode(message)),
        pubkey: scope.address,
      }),
    async sendTransaction({ request, ...scope }) {
      if (!('transaction' in request && request.transaction instanceof Uint8Array))
        throw new LatchkeyError(
          'UNSUPPORTED',
          'Pass the transaction’s bytes, or add solanaAdapter()',
        )
      const { transaction, ...options } = request
      return signature(channel, scope, 'solana_signAndSendTransaction', {
        transaction: base64.encode(transaction),
        pubkey: scope.address,
        sendOptions: completeOptions(options),
      })
    },
  }
}

export function bitcoinActions(_: Channel, provider: Required<BitcoinProvider>): Actions<'bip122'> {
  return {
    signMessage: ({ address, message, network }) =>
      provider.signMessage({ address, message, network: network.caipNetworkId }),
    async sendTransaction({ address, network, request: { to, value } }) {
      if (!value) throw new LatchkeyError('INVALID_AMOUNT', '`value` is a bigint of satoshis')
      return provider.sendTransfer({ network: network.caipNetworkId, from: address, to, value })
    },
  }
}

export function polkadotActions(channel: Channel): Actions<'polkadot'> {
  return {
    signMessage: ({ message, ...scope }) =>
      signature(channel, scope, 'polkadot_signMessage', { address: scope.address, message }),
  }
}

export function cosmosActions(channel: Channel): Actions<'cosmos'> {
  return {
    // ADR-36: a message is signed as a transaction that no chain would accept.
    async signMessage({ message, ...scope }) {
      const value = { signer: scope.address, data: base64.encode(utf8.decode(message)) }
      const signDoc = {
        chain_id: '',
        account_number: '0',
        sequence: '0',
        fee: { gas: '0', amount: [] },
        msgs: [{ type: 'sign/MsgSignData', value }],
        memo: '',
      }
      const params = { signerAddress: scope.address, signDoc }
      return (await signature<{ signature: string }>(channel, scope, 'cosmos_signAmino', params))
        .signature
    },
  }
}
