import { SiteError } from '@latchkey/frame/schema'
import { ipNetwork, type Quota, takeAll } from '@latchkey/server'
import { minutes } from '../database/tickets.ts'
import type { Call } from '../http/route.ts'
import type { Letter } from './mailer.ts'

export const resendAfter = 30

/** One customer can hold an IPv6 /56 or /48. Each gets this many addresses’ worth of mail. */
const networkShares = [
  [56, 2],
  [48, 8],
] as const

/** Spellings that reach one inbox share one quota. For limits only: as logins they stay apart. */
function toMailbox(email: string): string {
  const [local = '', domain = ''] = email.toLowerCase().split('@')
  const name = local.replace(/\+.*/, '')
  return /^(gmail|googlemail)\.com$/.test(domain)
    ? `${name.replaceAll('.', '')}@gmail.com`
    : `${name}@${domain}`
}

interface Sending {
  to: string
  enrolled: boolean
  letter: Letter
  /** What the code is for. The gap is kept within a step, so that the next one need not wait. */
  step?: string
}

/**
 * Sends a code within the limits. A browser that is enrolled for this address has a quota of its
 * own, so a stranger who uses up the mailbox's cannot keep its owner out.
 */
export async function sendCode(
  { site, project, ip, browser }: Call,
  { to, enrolled, letter, step = 'login' }: Sending,
): Promise<void> {
  const { mailer, config } = site
  if (!mailer) throw new SiteError('UNSUPPORTED')
  const quota = (limit: number, windowMs: number, ...key: string[]): Quota => ({
    key: site.secrets.hash('mail', ...key),
    limit,
    windowMs,
  })
  const hour = 60 * minutes
  const mailbox = [enrolled ? 'reserve' : 'open', toMailbox(to)]
  const shared = [
    quota(config.EMAILS_PER_IP_HOUR, hour, 'ip', ip),
    ...networkShares.flatMap(([bits, times]) => {
      const network = ipNetwork(ip, bits)
      return network === ip ? [] : quota(config.EMAILS_PER_IP_HOUR * times, hour, 'ip', network)
    }),
    quota(1, resendAfter * 1000, 'gap', step, ...mailbox),
    quota(5, hour, 'hour', ...mailbox),
    quota(config.EMAILS_PER_PROJECT_HOUR, hour, 'project', `${enrolled}`, project.id),
  ]
  // Whoever is being signed out could use up every quota that they share with this browser.
  const own = [`${browser.id}`, ...mailbox]
  const quotas =
    enrolled && step === 'signOutEverywhere'
      ? [quota(1, resendAfter * 1000, 'sign-out gap', ...own), quota(5, hour, 'sign-out', ...own)]
      : shared
  // Never given back, so that mail which always fails cannot be tried without end.
  await site.limiter.take(quota(config.EMAILS_PER_IP_HOUR * 4, minutes, 'tries', ipNetwork(ip, 56)))
  await takeAll(site, quotas, () =>
    mailer.send(to, letter).catch((error) => {
      // The server's own message tends to repeat the address.
      site.log.error('a code was not sent', { reason: error.code, status: error.responseCode })
      throw new SiteError('MAIL_FAILED')
    }),
  )
}

export const maskEmail = (address: string): string => address.replace(/^(.).*(?=@)/, '$1•••')
