import {
  ccipRoute,
  nameSuggestionsRoute,
  profileRoute,
  type RouteResponse,
  registerNameRoute,
  reverseProfileRoute,
} from '@latchkey/core/schemas'
import { commaList, HttpError, invalidField, readConfig, serverSettings } from '@latchkey/server'
import type { Hex } from 'viem'
import { privateKeyToAccount } from 'viem/accounts'
import * as z from 'zod'
import type { Feature } from '../gateway.ts'
import { answerLookup } from './ccip.ts'
import { register } from './register.ts'
import { migrations, type NameRow } from './table.ts'
import { addressFor, anyEvmChain, ethereum, openZone } from './zone.ts'

const namesSettings = serverSettings
  .extend({
    NAMES_ZONE: z
      .string()
      .regex(/^[a-z\d-]+(\.[a-z\d-]+)+$/, 'must be a name in lower case, such as myapp.eth')
      .optional(),
    NAMES_SIGNER_KEY: z
      .string()
      .regex(/^0x[\da-f]{64}$/i, 'must be 0x and 64 hex digits')
      .optional(),
    NAMES_RESERVED: commaList,
    NAMES_DAILY_PER_IP: z.coerce.number().int().positive().default(5),
    NAMES_DAILY_PER_PROJECT: z.coerce.number().int().positive().default(5_000),
  })
  .refine(({ NAMES_ZONE, NAMES_SIGNER_KEY }) => !NAMES_ZONE || NAMES_SIGNER_KEY, {
    path: ['NAMES_SIGNER_KEY'],
    error: 'required with NAMES_ZONE',
  })

const flag = 'names'
/** A visitor could pose as the operator under these. */
const alwaysReserved = ['admin', 'help', 'official', 'security', 'support', 'team']

const present = (row: NameRow): RouteResponse<typeof profileRoute> => ({
  name: row.name,
  addresses: row.addresses,
  attributes: row.attributes,
  registeredAt: row.registeredAt.toISOString(),
})

export const names: Feature = {
  migrations,
  probes({ env }) {
    const { NAMES_ZONE, NAMES_SIGNER_KEY } = readConfig(namesSettings, env)
    if (!NAMES_ZONE) return []
    const run = async (): Promise<string> =>
      `${NAMES_ZONE} is signed by ${privateKeyToAccount(NAMES_SIGNER_KEY as Hex).address}`
    return [{ subject: 'Names', fix: 'Set NAMES_SIGNER_KEY to a valid private key.', run }]
  },
  setup(gateway) {
    const { route, publicRoute } = gateway
    const settings = readConfig(namesSettings, gateway.env)
    if (!settings.NAMES_ZONE) return
    const signer = privateKeyToAccount(settings.NAMES_SIGNER_KEY as Hex)
    const reserved = [
      ...alwaysReserved,
      ...settings.NAMES_RESERVED.map((name) => name.toLowerCase()),
    ]
    const zone = openZone(gateway.db, settings.NAMES_ZONE, reserved)
    const limits = {
      perIp: settings.NAMES_DAILY_PER_IP,
      perProject: settings.NAMES_DAILY_PER_PROJECT,
    }
    gateway.log.info('serving names', { zone: zone.name, signer: signer.address })

    const addressOn = async (name: string, chainId: number): Promise<string | undefined> =>
      addressFor(await zone.find(name), chainId === 1 ? ethereum : anyEvmChain + chainId)

    gateway.nameSources.push({
      owns: (name) => name.endsWith(`.${zone.name}`),
      getName: async (address) => (await zone.findByOwner(address))?.name,
      getAddress: (name, chain) => addressOn(name, Number(chain?.id.split(':')[1] ?? 1)),
      resolvesOn: async (name, chainId) => Boolean(await addressOn(name, chainId)),
      getAvatar: async (name) => (await zone.find(name))?.attributes.avatar,
    })

    route(profileRoute, { flag, cost: 2 }, async ({ params }) => {
      const row = await zone.find(zone.qualify(params.name))
      if (!row) throw new HttpError(404, 'NOT_FOUND', 'This name is not registered.')
      return present(row)
    })

    route(reverseProfileRoute, { flag, cost: 2 }, async ({ params }) => {
      const row = await zone.findByOwner(params.address)
      return { zone: zone.name, names: row ? [present(row)] : [] }
    })

    route(nameSuggestionsRoute, { flag, cost: 2 }, async ({ params, query }) => {
      if (query.zone && query.zone !== zone.name) throw invalidField('zone', `must be ${zone.name}`)
      return { suggestions: await zone.suggest(zone.qualify(params.name)) }
    })

    route(registerNameRoute, { flag, cost: 20 }, async (call) =>
      present(await register(gateway, zone, limits, call)),
    )

    publicRoute(ccipRoute, async ({ params }) => ({
      data: await answerLookup(zone, signer, {
        resolver: params.sender.toLowerCase() as Hex,
        request: params.data.replace('.json', '') as Hex,
        now: gateway.now(),
      }),
    }))
  },
}
