import * as crypto from 'node:crypto'
import { once } from 'node:events'
import { createSolanaWallet } from '@latchkey/devnet/solana-wallet'
import { WebSocketServer } from 'ws'

const toText = (bytes) => Buffer.from(bytes).toString('base64')
const fail = (code: number) => Promise.reject({ code, message: 'The wallet says no' })

/** The specification's handshake, as the wallet. Gives its own public key and the session's key. */
function shakeHands(hello: Buffer, association: Buffer) {
  const [x, y] = [1, 33].map((at) => association.subarray(at, at + 32).toString('base64url'))
  const signer = { key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' }
  const [theirs, signature] = [hello.subarray(0, 65), hello.subarray(65)]
  if (!crypto.verify('sha256', theirs, { ...signer, dsaEncoding: 'ieee-p1363' }, signature))
    throw new Error('The hello is not from the page that opened the wallet')
  const own = crypto.createECDH('prime256v1')
  const publicKey = own.generateKeys()
  const key = crypto.hkdfSync('sha256', own.computeSecret(theirs), association, '', 16)
  return { publicKey, key: Buffer.from(key) }
}

function seal(key: Buffer, sequence: number, value: object) {
  const [head, iv] = [Buffer.alloc(4), crypto.randomBytes(12)]
  head.writeUInt32BE(sequence)
  const cipher = crypto.createCipheriv('aes-128-gcm', key, iv).setAAD(head)
  const body = [cipher.update(JSON.stringify(value)), cipher.final()]
  return Buffer.concat([head, iv, ...body, cipher.getAuthTag()])
}

function unseal(key: Buffer, message: Buffer) {
  const cipher = crypto.createDecipheriv('aes-128-gcm', key, message.subarray(4, 16))
  cipher.setAAD(message.subarray(0, 4)).setAuthTag(message.subarray(-16))
  return JSON.parse(`${Buffer.concat([cipher.update(message.subarray(16, -16)), cipher.final()])}`)
}

/** A wallet app that speaks the Mobile Wallet Adapter's encrypted protocol, on a port of its own. */
export async function startMobileApp({ rpcUrl, account = 0, signs = true }) {
  const inner = createSolanaWallet({ rpcUrl, account })
  const feature = (name: string) => inner.wallet.features[name]
  await feature('standard:connect').connect()
  const tokens = new Set<string>()
  const asked = []
  const refusals = new Map<string, number>()
  let association: Buffer
  const inputs = (payloads: string[], field: string) =>
    payloads.map((text) => ({
      account: inner.wallet.accounts[0],
      [field]: Buffer.from(text, 'base64'),
    }))

  const methods = {
    get_capabilities: async () => ({
      supported_transaction_versions: ['legacy', 0],
      features: signs ? ['solana:signTransactions'] : [],
    }),
    async authorize({ auth_token }) {
      // As in real wallets, a token is replaced each time that it is used.
      if (auth_token && !tokens.delete(auth_token)) return fail(-1)
      const token = crypto.randomUUID()
      tokens.add(token)
      const address = toText(inner.wallet.accounts[0].publicKey)
      return { auth_token: token, accounts: [{ address, label: 'Phone' }] }
    },
    async sign_messages({ payloads }) {
      const signed = await feature('solana:signMessage').signMessage(...inputs(payloads, 'message'))
      return {
        signed_payloads: signed.map((one) => toText([...one.signedMessage, ...one.signature])),
      }
    },
    async sign_transactions({ payloads }) {
      const { signTransaction } = feature('solana:signTransaction')
      const signed = await signTransaction(...inputs(payloads, 'transaction'))
      return { signed_payloads: signed.map((one) => toText(one.signedTransaction)) }
    },
    async sign_and_send_transactions({ payloads }) {
      const { signAndSendTransaction } = feature('solana:signAndSendTransaction')
      const sent = await signAndSendTransaction(...inputs(payloads, 'transaction'))
      return { signatures: sent.map((one) => toText(one.signature)) }
    },
  }

  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
  await once(server, 'listening')
  server.on('connection', async (socket) => {
    const { publicKey, key } = shakeHands((await once(socket, 'message'))[0], association)
    let sequence = 0
    socket.send(Buffer.concat([publicKey, seal(key, ++sequence, { v: 'v1' })]))
    socket.on('message', async (message: Buffer) => {
      const { id, method, params } = unseal(key, message)
      asked.push({ method, ...params })
      const code = refusals.get(method)
      refusals.delete(method)
      const outcome = await (code ? fail(code) : methods[method](params)).then(
        (result) => ({ result }),
        (error) => ({ error }),
      )
      socket.send(seal(key, ++sequence, { jsonrpc: '2.0', id, ...outcome }))
    })
  })

  return {
    inner,
    asked,
    url: `ws://127.0.0.1:${server.address().port}`,
    /** What Android does with a `solana-wallet:` link. */
    launch(link: string) {
      const key = new URL(link).searchParams.get('association')
      association = Buffer.from(key.replaceAll('.', ''), 'base64url')
    },
    refuseNext: (method: string, code: number) => void refusals.set(method, code),
    revoke: () => tokens.clear(),
    stop() {
      for (const socket of server.clients) socket.terminate()
      server.close()
    },
  }
}
