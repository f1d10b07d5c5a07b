import { account } from './account/index.ts'
import { analytics } from './analytics/index.ts'
import type { Feature } from './gateway.ts'
import { images } from './images/index.ts'
import { names } from './names/index.ts'
import { onramp } from './onramp/index.ts'
import { openapi } from './openapi.ts'
import { prices } from './prices/index.ts'
import { identity } from './profiles/index.ts'
import { projects } from './projects/index.ts'
import { rpc } from './rpc/index.ts'
import { signIn } from './sign-in/index.ts'
import { sessions } from './smart-sessions/index.ts'
import { swap } from './swap/index.ts'
import { wallets } from './wallets/index.ts'

export const features: readonly Feature[] = [
  // First, since other features' tables refer to its own.
  projects,
  account,
  analytics,
  identity,
  images,
  names,
  onramp,
  openapi,
  prices,
  rpc,
  sessions,
  swap,
  wallets,
  signIn,
]

export const migrations = features.flatMap((feature) => feature.migrations ?? [])
