import { bounded } from '../../base/wait.ts'
import { mayConnect } from '../../kernel/connection/choose-wallet.ts'
import { untilRestored } from '../../kernel/connection/until-restored.ts'
import type { Context } from '../../kernel/context.ts'
import { openSafeChannel } from './channel.ts'
import { createSafeProvider, type SafeInfo } from './provider.ts'

const info = {
  uuid: '7f1c9e52-3b0d-4a86-9c57-5afe0a1b6d24',
  name: 'Safe{Wallet}',
  rdns: 'global.safe',
}

/** wagmi's own `safe()`, which the app may have added. */
const wagmiId = 'safe'

/** Offers the Safe as any browser wallet does, by EIP-6963, so that every EVM adapter finds it. */
function announce(provider: object, signal: AbortSignal): void {
  const tell = (): boolean =>
    window.dispatchEvent(
      new CustomEvent('eip6963:announceProvider', { detail: { info, provider } }),
    )
  window.addEventListener('eip6963:requestProvider', tell, { signal })
  tell()
}

async function join(context: Context, signal: AbortSignal): Promise<void> {
  const { config, state, connectors, connect } = context
  const { safeOrigins = ['https://app.safe.global'] } = config.options
  // Browsers that name the parent would warn in the console of a message meant for another.
  const parent = location.ancestorOrigins?.[0]
  const origins = safeOrigins
    .map((url) => new URL(url).origin)
    .filter((origin) => !parent || parent === 'null' || parent === origin)
  if (!origins.length || !config.adapters.has('eip155') || signal.aborted) return

  const answers = origins.map(async (origin) => {
    const ask = openSafeChannel(origin)
    return createSafeProvider(ask, await ask<SafeInfo>('getSafeInfo'))
  })
  const provider = await bounded(Promise.any(answers), { signal })
  const connectorId = connectors.find(wagmiId, 'eip155') ? wagmiId : info.rdns
  if (connectorId !== wagmiId) announce(provider, signal)

  await bounded(untilRestored(context, 'eip155'), { signal })
  // The terms come first, and so does a wallet that the visitor is connecting.
  if (mayConnect(context) && !state.attempt && connectors.find(connectorId, 'eip155'))
    await connect.run({ connectorId, namespace: 'eip155', signal })
}

/** In a page that Safe{Wallet} frames, connects its Safe with no click. */
export function joinSafe(context: Context, signal: AbortSignal): void {
  join(context, signal).catch((error) => {
    if (!signal.aborted) context.logger.log('error', `Safe{Wallet} did not connect: ${error}`)
  })
}
