import * as z from 'zod/mini'
import { defineRoute } from './route.ts'

const text = z.optional(z.string())

const commaList = z.optional(
  z.pipe(
    z.string().check(z.maxLength(10_000)),
    z.transform((list) => list.split(',').flatMap((item) => item.trim() || [])),
  ),
)

const wholeNumber = (max: number) =>
  z.optional(z.coerce.number().check(z.gte(1), z.lte(max), z.multipleOf(1)))

export const walletListingSchema = z.object({
  id: z.string(),
  name: z.string(),
  rdns: text,
  chains: z.optional(z.readonly(z.array(z.string()))),
  image_id: text,
  image_url: text,
  mobile_link: text,
  desktop_link: text,
  webapp_link: text,
  browse_link: text,
  homepage: text,
  app_store: text,
  play_store: text,
  badge_type: text,
})

export const walletsRoute = defineRoute({
  method: 'GET',
  path: '/getWallets',
  summary: 'One page of the wallet directory. include, exclude and chains are comma-separated',
  query: z.object({
    page: wholeNumber(100_000),
    entries: wholeNumber(100),
    include: commaList,
    exclude: commaList,
    chains: commaList,
    search: z.optional(z.string().check(z.maxLength(100))),
    badge_type: text,
  }),
  response: z.object({ count: z.int(), data: z.array(walletListingSchema) }),
})

export const walletImageRoute = defineRoute({
  method: 'GET',
  path: '/getWalletImage/:id',
  summary: 'A wallet’s logo, by its listing’s image_id',
  params: z.object({ id: z.string() }),
})
