import { LatchkeyError } from '../../base/error.ts'
import { loaded } from '../../base/wait.ts'
import { rethrowAs } from '../../data/api/failure.ts'
import { type GatewayFailure, gateway } from '../../data/api/gateway.ts'
import { contextOf } from '../../kernel/context-of.ts'
import { reportFault } from '../../kernel/feedback/report.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { identities } from '../profiles/profiles.ts'

declare module '../../base/error.ts' {
  interface ErrorCodes {
    /** Not 4 to 63 letters, digits and hyphens. */
    NAME_INVALID: true
    NAME_TAKEN: true
    /** The gateway refused for another reason, which the message gives. */
    NAME_REFUSED: true
  }
}

interface Abortable {
  signal?: AbortSignal | undefined
}

/** A name that is close to the one asked for, and whether it is taken. */
export interface NameSuggestion {
  /** In full, such as `robin.myapp.eth`. */
  readonly name: string
  readonly registered: boolean
}

/** A name in the operator's zone, with its records. */
export interface RegisteredName {
  readonly name: string
  /** By ENS coin type. */
  readonly addresses: Readonly<Record<string, string>>
  readonly attributes: Readonly<Record<string, string>>
}

/** The name to register for the connected account. */
export interface RegisterNameParams extends Abortable {
  /** With or without the zone. */
  name: string
  /** ENS text records, such as `avatar`. */
  attributes?: Readonly<Record<string, string>> | undefined
}

const schemas = (): Promise<typeof import('../../data/api/schemas/names.ts')> =>
  loaded(import('../../data/api/schemas/names.ts'))

/** Uses the gateway's own reason where it gives one. */
const failWith =
  (fallback: string) =>
  (error: LatchkeyError): never => {
    if (!error.code?.startsWith('GATEWAY')) throw error
    const { status = 500, message = fallback } = (error.cause ?? {}) as Partial<GatewayFailure>
    const refused = status >= 400 && status < 500
    throw new LatchkeyError(refused ? 'NAME_REFUSED' : error.code, refused ? message : fallback, {
      cause: error.cause,
    })
  }

function readLabel(name: string): string {
  const [label = ''] = name.trim().split('.')
  if (!/^[a-z\d-]{4,63}$/i.test(label))
    throw new LatchkeyError(
      'NAME_INVALID',
      'A name has 4 to 63 characters: letters, digits and hyphens',
    )
  return label.toLowerCase()
}

/** ENSIP-11. */
function toCoinType(chainId: number): number {
  if (!(chainId > 0 && chainId < 2 ** 31))
    throw new LatchkeyError('INVALID_INPUT', 'Invalid chainId')
  return chainId === 1 ? 60 : 2 ** 31 + chainId
}

/** The name itself, free or not, then free ones like it. */
export async function suggestNames(
  client: Latchkey,
  { name, signal }: Abortable & { name: string },
): Promise<NameSuggestion[]> {
  const path = `/v1/profile/suggestions/${readLabel(name)}`
  const schema = (await schemas()).nameSuggestionsRoute.response
  const answer = gateway(client).get(path, { schema, signal })
  return (await answer.catch(failWith('Error fetching name suggestions'))).suggestions
}

/** The gateway's zone, and the names that an address holds in it. */
export async function getNames(
  client: Latchkey,
  { address, signal }: Abortable & { address: string },
): Promise<{ zone: string; names: RegisteredName[] }> {
  const schema = (await schemas()).reverseProfileRoute.response
  return gateway(client)
    .get(`/v1/profile/reverse/${encodeURIComponent(address)}`, { schema, signal })
    .catch(failWith('Error fetching names for address'))
}

/**
 * Has the embedded wallet sign for a name in the gateway's zone, and registers it. It costs no gas.
 *
 * @example
 * const { name } = await registerName(latchkey, { name: 'robin' }) // robin.myapp.eth
 */
export async function registerName(
  client: Latchkey,
  params: RegisterNameParams,
): Promise<RegisteredName> {
  const { attributes = {}, signal } = params
  const { state, networks } = contextOf(client)
  const label = readLabel(params.name)
  const network = state.networkIds.eip155 && networks.find(state.networkIds.eip155)
  if (!network) throw new LatchkeyError('NETWORK_NOT_FOUND', 'Network not found')
  const { address, connectorId, status } = client.getAccount('eip155')
  const type = state.connectors.find(({ id }) => id === connectorId)?.type
  if (!address || status !== 'connected' || type !== 'AUTH')
    throw new LatchkeyError('NOT_CONNECTED', 'Address or auth connector not found')
  const coinType = toCoinType(Number(network.id))
  const { zone } = await getNames(client, { address, signal }).catch(reportFault(client))
  const name = `${label}.${zone}`
  if (![label, name].includes(params.name.trim().toLowerCase()))
    throw new LatchkeyError('NAME_INVALID', `A name here ends in .${zone}`)

  const message = JSON.stringify({ name, attributes, timestamp: Math.floor(Date.now() / 1000) })
  const signature = await client.signMessage({ namespace: 'eip155', message, signal })
  const { path, response: schema } = (await schemas()).registerNameRoute
  const registered = await gateway(client)
    .post(path, { body: { coin_type: coinType, address, message, signature }, schema, signal })
    .catch(rethrowAs({ NAME_TAKEN: 'NAME_TAKEN' }))
    .catch(failWith(`Error registering name ${name}`))
    .catch(reportFault(client))
  await identities(client).lookUp({ address, namespace: 'eip155', force: true })
  return registered
}
