import { type ErrorCode, LatchkeyError } from '@latchkey/core'
import { type MobileWallet, transact } from '@solana-mobile/mobile-wallet-adapter-protocol'

const declined = 'The request was declined in the wallet'

const meanings: Readonly<Record<string, [ErrorCode, string]>> = {
  ERROR_WALLET_NOT_FOUND: ['WALLET_NOT_FOUND', 'No Solana wallet app opened on this phone'],
  '-1': ['USER_REJECTED', declined],
  '-2': ['INVALID_INPUT', 'The wallet could not read the request'],
  '-3': ['USER_REJECTED', declined],
  '-5': ['UNSUPPORTED', 'The wallet does not take so many transactions at once'],
  '-7': ['WRONG_NETWORK', 'The wallet is not on this network. Switch it and try again.'],
  '-32601': ['UNSUPPORTED', 'The wallet does not support this request'],
}

/** Chrome asks before a page may reach an app on the phone, and cannot ask from behind that app. */
async function allowLoopback(): Promise<void> {
  const read = (): Promise<PermissionState> =>
    navigator.permissions.query({ name: 'loopback-network' as PermissionName }).then(
      ({ state }) => state,
      // The browser has no such permission.
      () => 'granted',
    )
  // This request brings up the question, and waits for its answer.
  if ((await read()) === 'prompt') await fetch('http://localhost').catch(() => {})
  if ((await read()) !== 'denied') return
  throw new LatchkeyError(
    'WALLET_ERROR',
    'Allow this site to reach apps on this device in the browser’s site settings, and try again',
  )
}

/**
 * Opens the wallet app for one exchange. `work` calls `commit` just before it asks for something
 * that could move funds, so that any earlier failure is known to have sent nothing.
 */
export async function inSession<T>(
  baseUri: string | undefined,
  work: (app: MobileWallet, commit: () => void) => Promise<T>,
): Promise<T> {
  let unsent = true
  let wasTapped = true
  try {
    await allowLoopback()
    wasTapped = navigator.userActivation?.isActive !== false
    const commit = (): void => {
      unsent = false
    }
    return await transact((app) => work(app, commit), { baseUri })
  } catch (cause) {
    const { code, message } = cause as Error & { code?: string | number }
    const [own, text]: [ErrorCode, string] =
      code === 'ERROR_WALLET_NOT_FOUND' && !wasTapped
        ? ['WALLET_ERROR', 'Android opens a wallet only just after a tap. Try again.']
        : (meanings[`${code}`] ?? ['WALLET_ERROR', message])
    const error = cause instanceof LatchkeyError ? cause : new LatchkeyError(own, text, { cause })
    throw Object.assign(error, { unsent })
  }
}
