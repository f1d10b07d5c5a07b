import { connectingChecks } from './connecting.ts'
import { createScene } from './page.ts'
import { signingChecks } from './signing.ts'
import type { ConformanceSubject } from './subject.ts'

export type { ConformanceSubject, ConformanceWallet } from './subject.ts'

/** One test of an adapter, for any test runner. `run` rejects if it fails. */
export interface ConformanceCheck {
  name: string
  /** Rejects with the reason if the adapter fails. */
  run(): Promise<void>
}

/**
 * What every `ChainAdapter` has to do, for any test runner. `setUp` is called once per check.
 *
 * @example
 * for (const { name, run } of adapterConformance(setUp)) test(name, run)
 */
export function adapterConformance(
  setUp: () => ConformanceSubject | Promise<ConformanceSubject>,
): ConformanceCheck[] {
  return Object.entries({ ...connectingChecks, ...signingChecks }).map(([name, check]) => ({
    name,
    async run() {
      const scene = createScene(await setUp())
      try {
        await check(scene)
      } finally {
        scene.leave()
        await scene.stop?.()
      }
    },
  }))
}
