import { ed25519 } from '@noble/curves/ed25519.js'
import { secp256k1 } from '@noble/curves/secp256k1.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { base58, base64, bech32, hex, utf8 } from '@scure/base'
import { p2wpkh } from '@scure/btc-signer'
import { getTransactionDecoder, getTransactionEncoder } from '@solana/kit'
import { createWalletClient, type Hex, http } from 'viem'
import { mnemonicToAccount } from 'viem/accounts'
import { bitcoinKey } from '../bitcoin-wallet/keys.ts'
import { signBip322, signEcdsa } from '../bitcoin-wallet/messages.ts'
import { type BitcoinNetworkName, bitcoinNetworks } from '../bitcoin-wallet/networks.ts'
import { createVault, expectParam } from '../bitcoin-wallet/vault.ts'
import { devMnemonic } from '../evm/keys.ts'
import { callNode } from '../evm-wallet/signer.ts'
import { solanaKey } from '../solana-wallet/keys.ts'

/** One account on one chain. Each method takes a request's parameters and gives its result. */
export interface Signer {
  address: string
  methods: Record<string, (params: never) => unknown>
  /** bip122's list of addresses. */
  details?: object[]
}

interface Place {
  index: number
  reference: string
  /** The chain's node. Without one the wallet signs and cannot send. */
  url: string | undefined
}

function evm({ index, url }: Place): Signer {
  const account = mnemonicToAccount(devMnemonic, { addressIndex: index })
  const own = (address: string): void =>
    expectParam(address?.toLowerCase() === account.address.toLowerCase(), 'not this account')
  const amount = (value: Hex | undefined): bigint | undefined => (value ? BigInt(value) : undefined)
  return {
    address: account.address,
    methods: {
      personal_sign([raw, address]: [Hex, string]) {
        own(address)
        return account.signMessage({ message: { raw } })
      },
      eth_signTypedData_v4([address, json]: [string, string]) {
        own(address)
        return account.signTypedData(JSON.parse(json))
      },
      eth_sendTransaction([{ from, to, data, value, gas }]: [Record<string, Hex>]) {
        own(from as string)
        expectParam(url, 'the wallet has no node for this chain')
        const client = createWalletClient({ account, transport: http(url) })
        return client.sendTransaction({
          chain: null,
          to,
          data,
          value: amount(value),
          gas: amount(gas),
        })
      },
    },
  }
}

/** As strict as Ledger Live, which takes all four or none. */
const sendOptionNames = 'maxRetries,minContextSlot,preflightCommitment,skipPreflight'

function solana({ index, url }: Place): Signer {
  const { address, secretKey } = solanaKey(index)
  function sign(encoded: string): { signature: string; transaction: string } {
    const decoded = getTransactionDecoder().decode(base64.decode(encoded))
    expectParam(address in decoded.signatures, 'not a signer')
    const signature = ed25519.sign(Uint8Array.from(decoded.messageBytes), secretKey)
    const signatures = { ...decoded.signatures, [address]: signature }
    const wire = getTransactionEncoder().encode({ ...decoded, signatures })
    return {
      signature: base58.encode(signature),
      transaction: base64.encode(Uint8Array.from(wire)),
    }
  }
  async function signAndSend(params: {
    transaction: string
    sendOptions?: object
  }): Promise<object> {
    const { transaction, sendOptions } = params
    const isWhole = !sendOptions || `${Object.keys(sendOptions).sort()}` === sendOptionNames
    expectParam(isWhole, `\`sendOptions\` has exactly ${sendOptionNames}`)
    const config = { ...sendOptions, encoding: 'base64' }
    const sent = [sign(transaction).transaction, config]
    return { signature: await callNode(url as string, 'sendTransaction', sent) }
  }
  return {
    address,
    methods: {
      solana_signMessage({ message, pubkey }: { message: string; pubkey: string }) {
        expectParam(pubkey === address, 'not this account')
        return { signature: base58.encode(ed25519.sign(base58.decode(message), secretKey)) }
      },
      // The signature alone, which is all that the reference demands.
      solana_signTransaction: ({ transaction }: { transaction: string }) => ({
        signature: sign(transaction).signature,
      }),
      solana_signAllTransactions: ({ transactions }: { transactions: string[] }) => ({
        transactions: transactions.map((item) => sign(item).transaction),
      }),
      ...(url && { solana_signAndSendTransaction: signAndSend }),
    },
  }
}

function bitcoin({ index, reference, url }: Place): Signer {
  const names = Object.keys(bitcoinNetworks) as BitcoinNetworkName[]
  const network = names.find((name) => bitcoinNetworks[name].id === reference) ?? 'regtest'
  const vault = createVault({
    name: 'The phone wallet',
    network,
    account: index,
    paymentType: 'p2wpkh',
    esploraUrl: url,
    storage: undefined,
  })
  const [payment] = vault.keys()
  const details = vault.keys().map(({ address, publicKey, purpose }) => ({
    address,
    publicKey,
    intention: purpose === 'payment' ? purpose : 'ordinal',
  }))
  type Input = { address: string; index: number; sighashTypes?: number[] }
  return {
    address: payment.address,
    details,
    methods: {
      getAccountAddresses: () => details,
      signMessage({ account, address = account, message, protocol }: Record<string, string>) {
        expectParam(account === payment.address, '`account` is the first payment address')
        const sign = protocol === 'bip322' ? signBip322 : signEcdsa
        const signature = sign(vault.keyOf(address as string), utf8.decode(message as string))
        return { address, signature: hex.encode(signature) }
      },
      signPsbt({ psbt, signInputs }: { psbt: string; signInputs: Input[] }) {
        const inputs = signInputs.map((input) => ({
          key: vault.keyOf(input.address),
          index: input.index,
          sighash: input.sighashTypes,
        }))
        return { psbt: base64.encode(vault.signPsbt(base64.decode(psbt), inputs)) }
      },
      async sendTransfer({
        recipientAddress,
        amount,
      }: {
        recipientAddress: string
        amount: string
      }) {
        expectParam(typeof amount === 'string', '`amount` is a string of satoshis')
        return { txid: await vault.transfer(payment, recipientAddress, BigInt(amount)) }
      },
    },
  }
}

/** An Ed25519 account. Its address is the public key in hex, which Substrate tools accept. */
function polkadot({ index }: Place): Signer {
  const { publicKey, secretKey } = solanaKey(index)
  return {
    address: `0x${hex.encode(publicKey)}`,
    methods: {
      polkadot_signMessage: ({ message }: { message: string }) => ({
        signature: `0x${hex.encode(ed25519.sign(utf8.decode(`<Bytes>${message}</Bytes>`), secretKey))}`,
      }),
    },
  }
}

function cosmos({ index }: Place): Signer {
  const { secretKey } = bitcoinKey({ index })
  const publicKey = secp256k1.getPublicKey(secretKey)
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value
  return {
    address: bech32.encode('cosmos', bech32.toWords(p2wpkh(publicKey).hash)),
    methods: {
      cosmos_signAmino({ signDoc }: { signDoc: object }) {
        const digest = sha256(utf8.decode(JSON.stringify(signDoc, sorted)))
        const signature = base64.encode(secp256k1.sign(digest, secretKey, { prehash: false }))
        const key = { type: 'tendermint/PubKeySecp256k1', value: base64.encode(publicKey) }
        return { signed: signDoc, signature: { pub_key: key, signature } }
      },
    },
  }
}

export const signers: Readonly<Record<string, (place: Place) => Signer>> = {
  eip155: evm,
  solana,
  bip122: bitcoin,
  polkadot,
  cosmos,
}
