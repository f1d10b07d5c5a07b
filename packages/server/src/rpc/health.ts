import type { RpcNode } from './node.ts'

export interface Upstream {
  node: RpcNode
  /** The latest calls' durations in milliseconds; `undefined` for a failure. */
  samples: (number | undefined)[]
  sampledAt: number
}

const sampleCount = 10
const stabilityWeight = 0.7
const latencyWeight = 0.3
const slowMs = 1_000
// Nobody calls a node that ranks last, so it could never recover unless its record lapsed.
const forgetAfterMs = 60_000

export function recordSample(upstream: Upstream, duration: number | undefined, now: number): void {
  const kept = now - upstream.sampledAt > forgetAfterMs ? [] : upstream.samples
  upstream.samples = [...kept, duration].slice(-sampleCount)
  upstream.sampledAt = now
}

export function hasJustFailed({ samples, sampledAt }: Upstream, now: number): boolean {
  return samples.length > 0 && samples.at(-1) === undefined && now - sampledAt <= forgetAfterMs
}

function score({ samples, sampledAt }: Upstream, now: number): number {
  if (!samples.length || now - sampledAt > forgetAfterMs) return 1
  const durations = samples.filter((sample) => sample !== undefined)
  if (!durations.length) return 0
  const mean = durations.reduce((sum, duration) => sum + duration) / durations.length
  const speed = 1 - Math.min(1, mean / slowMs)
  return (stabilityWeight * durations.length) / samples.length + latencyWeight * speed
}

/** Best first. Scores are rounded so that the configured order stands among healthy nodes. */
export function rankUpstreams(upstreams: readonly Upstream[], now: number): Upstream[] {
  const rounded = (upstream: Upstream): number => Math.round(score(upstream, now) * 10)
  return upstreams.toSorted((a, b) => rounded(b) - rounded(a))
}
