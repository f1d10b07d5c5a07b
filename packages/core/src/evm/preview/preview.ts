import { cleanLabel } from '../../base/labels.ts'
import { type Call, toWireCall } from '../../contracts/calls.ts'
import type { AskNode, Preview, PreviewAsset } from '../../contracts/preview.ts'
import { decode, encodeCall } from '../ledger/abi.ts'
import { type Findings, type Log, readEvents, toAllowance } from './events.ts'
import { readRevert } from './revert.ts'

interface Outcome {
  status: string
  returnData: string
  logs?: Log[]
  error?: { data?: string }
}

interface Read {
  to: string
  data: string
}

/** Past this the preview is `unavailable`, since a part of it would mislead. */
const maxReads = 120
const readGas = '0x20000'

async function simulate(ask: AskNode, calls: readonly object[]): Promise<Outcome[]> {
  const options = { blockStateCalls: [{ calls }], traceTransfers: true, validation: false }
  const [block] = (await ask('eth_simulateV1', [options, 'latest'])) as { calls: Outcome[] }[]
  if (block?.calls.length !== calls.length) throw new Error('The node left calls out')
  return block.calls
}

/**
 * Events only point at the tokens involved. Amounts come from `balanceOf` and `allowance` before
 * and after, which holds for tokens that take a fee or whose events say otherwise.
 */
async function measure(
  ask: AskNode,
  from: string,
  calls: readonly object[],
  { tokens, ...found }: Findings,
): Promise<Preview> {
  const read = (to: string, signature: string, ...addresses: string[]): Read => ({
    to,
    data: encodeCall(signature, ...addresses.map(BigInt)),
  })
  const balanceOf = (token: string): Read => read(token, 'balanceOf(address)', from)
  const allowanceOf = (token: string, spender: string): Read =>
    read(token, 'allowance(address,address)', from, spender)
  const before = [...tokens].flatMap(([token, spenders]) => [
    balanceOf(token),
    ...[...spenders].map((spender) => allowanceOf(token, spender)),
  ])
  const named = [...found.changes, ...found.approvals].flatMap(({ asset }) => asset.address ?? [])
  const after = [
    ...before,
    ...[...new Set([...tokens.keys(), ...named])].flatMap((to) => [
      read(to, 'symbol()'),
      read(to, 'decimals()'),
    ]),
  ]
  if (before.length + after.length > maxReads) return { status: 'unavailable' }
  const bound = (reads: Read[]): object[] => reads.map((one) => ({ ...one, gas: readGas }))
  const outcomes = after.length
    ? await simulate(ask, [...bound(before), ...calls, ...bound(after)])
    : []
  // The chain may have moved on since the first run.
  if (outcomes.slice(before.length, -after.length).some(({ status }) => !Number(status)))
    return { status: 'unavailable' }

  function answer({ to, data }: Read, reads = after): string | undefined {
    const at = reads.findIndex((one) => one.to === to && one.data === data)
    const outcome = outcomes[reads === after ? outcomes.length - after.length + at : at]
    return Number(outcome?.status) && outcome && outcome.returnData.length >= 66
      ? outcome.returnData
      : undefined
  }
  const number = (one: Read, reads = after): bigint => BigInt(answer(one, reads)?.slice(0, 66) ?? 0)

  function describe(asset: PreviewAsset): PreviewAsset {
    if (!asset.address) return {}
    const decimals = Number(answer(read(asset.address, 'decimals()'))?.slice(0, 66))
    let symbol: string | undefined
    try {
      symbol = cleanLabel(decode(answer(read(asset.address, 'symbol()')) ?? '').text(0), 16)
    } catch {
      // It then shows by its address alone.
    }
    const divisible = asset.item === undefined && decimals <= 77
    return { ...asset, symbol: symbol || undefined, decimals: divisible ? decimals : undefined }
  }

  for (const [address, spenders] of tokens) {
    const amount = number(balanceOf(address)) - number(balanceOf(address), before)
    // A collection's balance counts the items that are already listed.
    if (!found.changes.some(({ asset }) => asset.address === address))
      found.changes.push({ asset: { address }, amount })
    for (const spender of spenders) {
      const allowed = number(allowanceOf(address, spender))
      if (allowed > number(allowanceOf(address, spender), before))
        found.approvals.push({ asset: { address }, spender, amount: toAllowance(allowed) })
    }
  }
  return {
    status: 'succeeds',
    includesFee: false,
    changes: found.changes.flatMap(({ asset, amount }) =>
      amount ? { asset: describe(asset), amount } : [],
    ),
    approvals: found.approvals.map((one) => ({ ...one, asset: describe(one.asset) })),
  }
}

/** Runs the calls in order from one account, with `eth_simulateV1`. It never rejects. */
export async function previewEvm(
  ask: AskNode,
  { from, calls }: { from: string; calls: readonly Call[] },
): Promise<Preview> {
  try {
    const sent = calls.map((call) => ({ from, ...toWireCall(call) }))
    const outcomes = await simulate(ask, sent)
    const failed = outcomes.find(({ status }) => !Number(status))
    if (failed)
      return { status: 'fails', reason: readRevert(failed.error?.data ?? failed.returnData) }
    const logs = outcomes.flatMap((outcome) => outcome.logs ?? [])
    return await measure(ask, from, sent, readEvents(logs, from))
  } catch (error) {
    const [reason] = /insufficient funds/i.exec(`${(error as Error)?.message}`) ?? []
    return reason ? { status: 'fails', reason: reason.toLowerCase() } : { status: 'unavailable' }
  }
}
