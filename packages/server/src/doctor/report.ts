import { keepHostsOnly } from '../log.ts'

/** What a probe saw when all is well, or what works but should be changed. */
export type Observation = string | { warning: string }

export interface Probe {
  /** Such as `Database`. A URL in any text of the report is cut to its host, as it may hold a key. */
  subject: string
  /** What to do when `run` throws, unless it throws a `Problem`. */
  fix: string
  run(): Promise<Observation>
}

/** A failure that has a remedy of its own. */
export class Problem extends Error {
  override readonly name: string = 'Problem'
  readonly fix: string

  constructor(message: string, fix: string) {
    super(message)
    this.fix = fix
  }
}

export interface Report {
  /** No probe failed. Warnings do not count. */
  healthy: boolean
  text: string
}

const deadlineMs = 45_000

/** "fetch failed" says nothing: the innermost cause does. */
function explain(error: unknown): string {
  if (!(error instanceof Error)) return `${error}`
  if (error.cause instanceof Error) return explain(error.cause)
  return error.message || `${(error as NodeJS.ErrnoException).code ?? error.name}`
}

// Other parties word these, and they go to a terminal.
const toLine = (text: string): string =>
  keepHostsOnly(text)
    .replace(/[\s\p{C}]+/gu, ' ')
    .slice(0, 400)

async function examine({ subject, fix, run }: Probe): Promise<{ failed: boolean; text: string }> {
  let timer: NodeJS.Timeout | undefined
  const deadline = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error('no answer in time')), deadlineMs)
  })
  try {
    const seen = await Promise.race([run(), deadline])
    const [mark, detail] = typeof seen === 'string' ? ['ok  ', seen] : ['warn', seen.warning]
    return { failed: false, text: `${mark}  ${toLine(subject)}: ${toLine(detail)}` }
  } catch (error) {
    const remedy = toLine(error instanceof Problem ? error.fix : fix)
    const text = `FAIL  ${toLine(subject)}: ${toLine(explain(error))}\n      Fix: ${remedy}`
    return { failed: true, text }
  } finally {
    clearTimeout(timer)
  }
}

/** Runs every probe at once, and gives a line for each, in order. */
export async function runDoctor(probes: readonly Probe[]): Promise<Report> {
  const findings = await Promise.all(probes.map(examine))
  const failures = findings.filter(({ failed }) => failed).length
  const summary = failures ? `${failures} of ${findings.length} checks failed.` : 'Nothing to fix.'
  return { healthy: !failures, text: [...findings.map(({ text }) => text), '', summary].join('\n') }
}
