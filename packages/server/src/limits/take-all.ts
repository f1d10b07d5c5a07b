import type { Limiter, Quota } from './limiter.ts'

/** Takes every quota, and gives them all back if one refuses or the work fails. */
export async function takeAll(
  { limiter, now }: { limiter: Limiter; now(): number },
  quotas: readonly Quota[],
  work?: () => Promise<void>,
): Promise<void> {
  const taken: [Quota, number][] = []
  try {
    for (const quota of quotas) {
      await limiter.take(quota)
      taken.push([quota, now()])
    }
    await work?.()
  } catch (error) {
    await Promise.all(taken.map(([quota, takenAt]) => limiter.giveBack(quota, takenAt)))
    throw error
  }
}
