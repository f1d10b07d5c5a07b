import * as z from 'zod/mini'

type Shape<T> = z.ZodMiniType<T>

export interface Frame {
  type?: string | undefined
  from: string
  to?: string | null | undefined
  value?: string | null | undefined
  error?: string | undefined
  calls?: Frame[] | null | undefined
}

export interface Log {
  address: string
  topics: string[]
  data: string
  removed?: boolean | null | undefined
}

export interface Receipt {
  status: string
  blockHash: string | null
  blockNumber: string | null
  logs: Log[]
}

const hex = (pattern: RegExp): Shape<string> => z.string().check(z.regex(pattern), z.toLowerCase())
const address = hex(/^0x[\da-f]{40}$/i)
const word = hex(/^0x[\da-f]{64}$/i)
const exactly = (hash: string): Shape<string> => word.check(z.refine((text) => text === hash))

export const quantity: Shape<string> = hex(/^0x[\da-f]{1,64}$/i)
export const bytes: Shape<string> = hex(/^0x[\da-f]*$/i)

export const frame: Shape<Frame> = z.lazy(() =>
  z.object({
    type: z.string(),
    from: address,
    to: z.nullish(address),
    value: z.nullish(quantity),
    error: z.optional(z.string()),
    calls: z.nullish(z.array(frame)),
  }),
)

export const transactionOf = (hash: string): Shape<(Frame & { input: string }) | null> =>
  z.nullable(
    z.object({
      hash: exactly(hash),
      from: address,
      to: z.nullish(address),
      value: quantity,
      input: bytes,
    }),
  )

export const receiptOf = (hash: string): Shape<Receipt | null> =>
  z.nullable(
    z.object({
      transactionHash: exactly(hash),
      status: hex(/^0x0?[01]$/),
      blockHash: z.nullable(word),
      blockNumber: z.nullable(quantity),
      logs: z.array(
        z.object({ address, topics: z.array(word), data: bytes, removed: z.nullish(z.boolean()) }),
      ),
    }),
  )

export const block: Shape<{ hash: string; timestamp: string; transactions: string[] } | null> =
  z.nullable(z.object({ hash: word, timestamp: quantity, transactions: z.array(word) }))

export const list: Shape<unknown[]> = z.array(z.unknown())
