import * as z from 'zod/mini'

const socialProviders = ['google', 'github', 'apple', 'facebook', 'x', 'discord'] as const

/** Minted by whoever starts the exchange, so that a window's URL is known before any reply. */
export const id = z.string().check(z.regex(/^[\w-]{16,64}$/))

const atom = "[\\w!#$%&'*+/=?^`{|}~-]+"
const address = new RegExp(
  `^${atom}(\\.${atom})*@([a-z\\d][a-z\\d-]*\\.)+([a-z]{2,}|xn--[a-z\\d-]+)$`,
  'i',
)

/** One mailbox has one spelling, so `münchen.de` becomes `xn--mnchen-3ya.de`. ASCII is left as it is. */
function toAscii(text: string): string {
  const [, local, domain] = /^([^@]+)@([\w.\-\P{ASCII}]{1,253})$/u.exec(text) ?? []
  if (!domain || !/\P{ASCII}/u.test(domain)) return text
  try {
    return `${local}@${new URL(`http://${domain}`).hostname}`
  } catch {
    return text
  }
}

export const email = z
  .string()
  .check(z.overwrite(toAscii), z.regex(address, 'Enter a valid email address'), z.maxLength(254))
export const networkId = z.string().check(z.regex(/^(eip155|solana):[-\w]{1,64}$/))
export const accountType = z.enum(['eoa', 'smartAccount'])
export const loginMethod = z.enum([...socialProviders, 'oidc', 'farcaster', 'email', 'passkey'])

const variables = z.record(z.string(), z.union([z.string(), z.number()]))
export const theme = z.object({
  themeMode: z.enum(['light', 'dark']),
  themeVariables: z.optional(variables),
})

export const dappData = z.object({
  metadata: z.optional(
    z.object({
      name: z.string(),
      description: z.optional(z.string()),
      url: z.string(),
      icons: z.optional(z.array(z.string())),
    }),
  ),
  sdkVersion: z.string(),
  sdkType: z.string(),
  projectId: z.string(),
})

export const user = z.object({
  /** Names the user within the project. It is no secret and opens nothing. */
  id: z.string(),
  email: z.nullish(z.string()),
  /** A login provider vouches for `email`. It is no way to log in, and cannot be changed here. */
  emailFromProvider: z.optional(z.boolean()),
  userName: z.optional(z.string()),
  loginMethod: z.string(),
  /** The preferred account on `chainId`. */
  address: z.string(),
  chainId: z.union([z.string(), z.number()]),
  accounts: z.array(
    z.object({
      namespace: z.string(),
      address: z.string(),
      type: accountType,
      /** Where a smart account can act. */
      networkIds: z.optional(z.array(z.string())),
    }),
  ),
  preferredAccountType: accountType,
  smartAccountDeployed: z.optional(z.boolean()),
  /** This browser is enrolled, the frame can tell, and the key needs no passkey. */
  approvesInFrame: z.boolean(),
  /** Lets the account window offer to verify a browser, for a user who cannot sign in there. */
  accountPass: z.optional(z.string()),
  /** Only in the answer to a login, which made this wallet. */
  isNew: z.optional(z.boolean()),
})

export const siteConfig = z.object({
  /** Open strings, so that an older app keeps working when a site gains a method. */
  methods: z.array(z.object({ id: z.string(), name: z.string() })),
  networkIds: z.array(z.string()),
  /** Every login runs in the window: the project wants it so, or makes its wallets with a passkey. */
  windowOnly: z.boolean(),
  /** This browser has been enrolled for a Farcaster account, so the app may show the QR code. */
  farcasterInApp: z.boolean(),
  /** Apart from `methods`, which an older app would list and then fail to use. */
  passkeyLogin: z.optional(z.boolean()),
})

export const failure = z.object({
  code: z.string(),
  message: z.optional(z.string()),
  /** Seconds until a refused action is allowed again. */
  retryAfter: z.optional(z.number()),
  /** With `SESSION_EXPIRED`, what ended the login, if it was not time. An open list. */
  reason: z.optional(z.string()),
  /** With `SESSION_EXPIRED`: the request that was asked after went with its login, unanswered. */
  unsent: z.optional(z.boolean()),
  /** A node's own error, passed on so that libraries can decode reverts. */
  rpc: z.optional(z.object({ code: z.number(), data: z.optional(z.unknown()) })),
})

export type LoginMethod = z.infer<typeof loginMethod>
export type Theme = z.infer<typeof theme>
export type FrameUser = z.infer<typeof user>
export type SiteConfig = z.infer<typeof siteConfig>
export type Failure = z.infer<typeof failure>
