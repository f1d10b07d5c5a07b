import type { accountMessages } from './account.ts'
import type { activityMessages } from './activity.ts'
import type { alertMessages } from './alerts.ts'
import type { authMessages } from './auth.ts'
import type { buttonMessages } from './buttons.ts'
import type { connectMessages } from './connect.ts'
import type { directoryMessages } from './directory.ts'
import type { errorMessages } from './errors.ts'
import type { getWalletMessages } from './get-wallet.ts'
import type { holdingsMessages } from './holdings.ts'
import type { modalMessages } from './modal.ts'
import type { nameMessages } from './names.ts'
import type { networkMessages } from './networks.ts'
import type { onrampMessages } from './onramp.ts'
import type { outboxMessages } from './outbox.ts'
import type { pairingMessages } from './pairing.ts'
import type { payMessages } from './pay.ts'
import type { previewMessages } from './preview.ts'
import type { receiveMessages } from './receive.ts'
import type { refusalMessages } from './refusals.ts'
import type { sendMessages } from './send.ts'
import type { sessionMessages } from './sessions.ts'
import type { signInMessages } from './sign-in.ts'
import type { signInToasts } from './sign-in-toasts.ts'
import type { smartMessages } from './smart.ts'
import type { swapMessages } from './swap.ts'
import type { walletFeatureMessages } from './wallet-features.ts'

type Slices = typeof accountMessages &
  typeof alertMessages &
  typeof authMessages &
  typeof buttonMessages &
  typeof connectMessages &
  typeof directoryMessages &
  typeof errorMessages &
  typeof getWalletMessages &
  typeof modalMessages &
  typeof nameMessages &
  typeof onrampMessages &
  typeof outboxMessages &
  typeof payMessages &
  typeof swapMessages &
  typeof walletFeatureMessages &
  typeof previewMessages &
  typeof sendMessages &
  typeof activityMessages &
  typeof holdingsMessages &
  typeof sessionMessages &
  typeof smartMessages &
  typeof receiveMessages &
  typeof refusalMessages &
  typeof signInMessages &
  typeof signInToasts &
  typeof pairingMessages &
  typeof networkMessages

/** Every string that a visitor can see. `{name}` marks a value. */
export type Messages = Record<keyof Slices, string>
