import { createHash, createPrivateKey, generateKeyPairSync, randomBytes, sign } from 'node:crypto'
import {
  createEntropy,
  createKey,
  deriveKeys,
  entropyContext,
  passkeyKey,
  proveOwnership,
  seal,
  walletKeyContext,
} from '@latchkey/frame/site/keys'
import { isoCBOR } from '@simplewebauthn/server/helpers'
import { openEntropy, siteUrl, type Visitor } from './visitor.ts'

const bytes = (text: string) => Buffer.from(text, 'base64url')
const text = (data: Uint8Array) => Buffer.from(data).toString('base64url')
const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest()
const clientData = (type: string, challenge: string, origin: string) =>
  Buffer.from(JSON.stringify({ type: `webauthn.${type}`, challenge, origin }))
/** The site's hash, the flags, and a counter of zero as synced passkeys send. */
const authData = (origin: string, flags: number) =>
  Buffer.concat([sha256(new URL(origin).hostname), Buffer.from([flags, 0, 0, 0, 0])])

/** A software passkey, as JSON. `prf` stands for its PRF output. */
export function createPasskey() {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  const jwk = privateKey.export({ format: 'jwk' })
  return { id: text(randomBytes(16)), jwk, prf: text(randomBytes(32)) }
}

type Passkey = ReturnType<typeof createPasskey>

const credentialOf = ({ id }: Passkey, response: object) => ({
  id,
  rawId: id,
  type: 'public-key',
  clientExtensionResults: {},
  response,
})

/** Does what the window does up to its last call, and gives that call's body. */
export async function beginPasskey(
  visitor: Visitor,
  input: { user: string; action: string },
  passkey = createPasskey(),
  origin = siteUrl,
) {
  const { options, owner, material } = await visitor.api('passkey/begin', input)
  const { challenge } = options
  const { x = '', y = '' } = passkey.jwk
  const cose = new Map<number, unknown>([
    [1, 2],
    [3, -7],
    [-1, 1],
    [-2, new Uint8Array(bytes(x))],
    [-3, new Uint8Array(bytes(y))],
  ])
  const attested = [Buffer.alloc(16), Buffer.from([0, 16]), bytes(passkey.id), isoCBOR.encode(cose)]
  const attestation = new Map<string, unknown>([
    ['fmt', 'none'],
    ['attStmt', new Map()],
    ['authData', new Uint8Array(Buffer.concat([authData(origin, 0x45), ...attested]))],
  ])
  const credential = credentialOf(passkey, {
    clientDataJSON: text(clientData('create', challenge, origin)),
    attestationObject: text(isoCBOR.encode(attestation)),
  })
  if (input.action === 'addPasskey') return { challenge, credential }
  const [entropy, key] = [material ? await openEntropy(material) : createEntropy(), createKey()]
  const keys = await deriveKeys(entropy)
  const wrap = {
    wrappedKey: await seal(passkeyKey(bytes(passkey.prf)), key, walletKeyContext(owner)),
    sealedEntropy: await seal(key, entropy, entropyContext(owner)),
    addresses: keys.addresses,
    proof: proveOwnership(keys, challenge),
  }
  return { challenge, credential, wrap }
}

export async function provePasskey(
  visitor: Visitor,
  purpose: object,
  passkey: Passkey,
  origin = siteUrl,
) {
  const { challenge } = await visitor.api('passkey/challenge', { purpose })
  const [client, data] = [clientData('get', challenge, origin), authData(origin, 0x05)]
  const key = createPrivateKey({ key: passkey.jwk, format: 'jwk' })
  const credential = credentialOf(passkey, {
    clientDataJSON: text(client),
    authenticatorData: text(data),
    signature: text(sign('sha256', Buffer.concat([data, sha256(client)]), key)),
  })
  return visitor.api('passkey/confirm', { challenge, credential })
}
