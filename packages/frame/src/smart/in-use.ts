import type { FrameUser } from '../schema/entities.ts'

export type UserAccount = FrameUser['accounts'][number]

/** The smart account where it is preferred and can spend, else the plain one. */
export function accountInUse(
  user: FrameUser | undefined,
  networkId: string,
): UserAccount | undefined {
  const own = user?.accounts.filter(({ namespace }) => namespace === 'eip155') ?? []
  const smart =
    user?.preferredAccountType === 'smartAccount' &&
    own.find(({ networkIds }) => networkIds?.includes(networkId))
  return smart || own.find(({ type }) => type === 'eoa')
}
