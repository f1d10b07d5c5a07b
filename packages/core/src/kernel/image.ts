import { safeImageUrl } from '../base/url.ts'
import type { LatchkeyOptions } from './options.ts'

/** A picture's own URL, or else where the gateway serves its id. */
export function imageOf(
  { gatewayUrl }: LatchkeyOptions,
  route: 'getWalletImage' | 'public/getAssetImage',
  { imageUrl, imageId }: { imageUrl?: string | undefined; imageId?: string | undefined } = {},
): string | undefined {
  if (imageUrl || !imageId || !gatewayUrl) return safeImageUrl(imageUrl)
  return `${gatewayUrl.replace(/\/$/, '')}/${route}/${encodeURIComponent(imageId)}`
}
