import { base64, utf8 } from '@scure/base'
import { refuse } from '../refuse.ts'

/** How far a delivery's time may be from ours, as Standard Webhooks advises. */
const tolerance = 5 * 60_000
const hmac = { name: 'HMAC', hash: 'SHA-256' }

type Bytes = Uint8Array<ArrayBuffer>

export function readSecret(secret: string): Bytes {
  try {
    const key = base64.decode(secret.replace(/^whsec_/, ''))
    if (key.length >= 24) return key as Bytes
  } catch {
    // Refused below, and the secret stays out of the message.
  }
  refuse('INVALID_CONFIG', '`secret` is the whsec_… text that the secure site gave for the project')
}

/** Whether one of the secrets signed this delivery just now, in the Standard Webhooks format. */
export async function isSigned(
  { headers, body }: { headers: Headers; body: string },
  secrets: readonly Bytes[],
  now: number,
): Promise<boolean> {
  const [id, timestamp, list] = ['id', 'timestamp', 'signature'].map((name) =>
    headers.get(`webhook-${name}`),
  )
  if (!id || !(Math.abs(now - Number(timestamp) * 1000) <= tolerance)) return false
  const signed = utf8.decode(`${id}.${timestamp}.${body}`) as Bytes
  const signatures = list?.match(/(?<=^v1,| v1,)[A-Za-z\d+/]{42}[AEIMQUYcgkosw048]=/g) ?? []
  for (const secret of secrets) {
    const key = await crypto.subtle.importKey('raw', secret, hmac, false, ['verify'])
    for (const signature of signatures.slice(0, 8))
      if (await crypto.subtle.verify(hmac, key, base64.decode(signature) as Bytes, signed))
        return true
  }
  return false
}
