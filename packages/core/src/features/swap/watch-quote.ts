import { type LatchkeyError, toLatchkeyError } from '../../base/error.ts'
import { contextOf } from '../../kernel/context-of.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { quoteSwap, type SwapParams, type SwapQuote } from './quote.ts'

export interface QuoteAnswer {
  quote?: SwapQuote
  error?: LatchkeyError
}

const typingPause = 300
/** LI.FI gives 75 quotes in two hours without a key. A form left open that long asks for 28. */
const gaps = [15_000, 15_000, 15_000, 15_000]
const idleGap = 300_000

/** Quotes after a pause in typing, and keeps quoting until the returned function is called. */
export function watchQuote(
  client: Latchkey,
  params: Omit<SwapParams, 'signal'>,
  listener: (answer: QuoteAnswer) => void,
): () => void {
  const controller = new AbortController()
  const { signal } = controller
  let round = 0

  async function ask(): Promise<void> {
    if (!round || globalThis.document?.visibilityState !== 'hidden') {
      const answer = await quoteSwap(client, { ...params, signal }).then(
        (quote) => ({ quote }),
        (error) => ({ error: toLatchkeyError(error) }),
      )
      if (signal.aborted) return
      listener(answer)
    }
    askIn(gaps[round++] ?? idleGap)
  }

  function askIn(delay: number): void {
    clearTimeout(timer)
    timer = setTimeout(ask, delay)
  }

  let timer = setTimeout(ask, typingPause)
  const stop = contextOf(client).events.on('quoteExpired', () => {
    round = 0
    askIn(0)
  })
  return () => {
    stop()
    clearTimeout(timer)
    controller.abort()
  }
}
