import { readTextFile } from '@latchkey/server'
import { eq } from 'drizzle-orm'
import { type Abi, getAddress, isAddress, parseAbi } from 'viem'
import { formatAbiItem } from 'viem/utils'
import * as z from 'zod'
import { contractAt, contracts } from '../projects/tables.ts'
import { type Command, type Input, refuse, toJson } from './command.ts'
import { readName, requireProject } from './projects.ts'

interface Parameter {
  name?: string | undefined
  type: string
  components?: Parameter[] | undefined
}

const parameter: z.ZodType<Parameter> = z.object({
  name: z
    .string()
    .regex(/^[\w$]{0,64}$/)
    .optional(),
  type: z.string().regex(/^(address|bool|string|tuple|bytes\d*|u?int\d*)(\[\d*\])*$/),
  components: z.lazy(() => z.array(parameter).optional()),
})
const functions = z
  .array(
    z.object({
      type: z.literal('function'),
      name: z.string().regex(/^[\w$]{1,64}$/),
      inputs: z.array(parameter),
    }),
  )
  .min(1)

/** Takes a compiler's artifact, a JSON ABI or a list of signatures. Only functions are kept. */
function readAbi({ flags }: Input): Abi {
  const text = readTextFile(flags.abi ?? refuse('--abi is required: a JSON file.'))
  try {
    const json = JSON.parse(text)
    const items = json.abi ?? json
    const abi: Abi = typeof items[0] === 'string' ? parseAbi(items) : items
    return functions.parse(abi.filter(({ type }) => type === 'function')) as unknown as Abi
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message
    return refuse(`--abi: the file must hold a JSON ABI with at least one function.\n${cause}`)
  }
}

async function readKey(
  input: Input,
): Promise<{ projectId: string; networkId: string; address: string }> {
  const { network = '', address = '' } = input.flags
  const { id } = await requireProject(input, input.subject)
  if (!/^eip155:[1-9]\d*$/.test(network))
    refuse('--network takes an EVM network, such as eip155:8453.')
  if (!isAddress(address)) refuse('--address is not an address, or its checksum is wrong.')
  return { projectId: id, networkId: network, address: getAddress(address) }
}

const where = '<project> --network <eip155:id> --address <address>'

export const contractCommands: Record<string, Command> = {
  'contract add': {
    usage: `${where} --name <name> --abi <file>`,
    async run(input) {
      const key = await readKey(input)
      const name = readName(input) ?? refuse('--name is required. Users see it in approvals.')
      const set = { name, abi: readAbi(input) }
      await input.store.db
        .insert(contracts)
        .values({ ...key, ...set })
        .onConflictDoUpdate({
          target: [contracts.projectId, contracts.networkId, contracts.address],
          set,
        })
      await input.record(key.projectId, JSON.stringify({ ...key, name }))
      return `Registered ${name}, with ${set.abi.length} function(s).`
    },
  },
  'contract list': {
    usage: '<project>',
    async run(input) {
      const { id } = await requireProject(input, input.subject)
      const rows = await input.store.db.select().from(contracts).where(eq(contracts.projectId, id))
      return toJson(
        rows.map(({ networkId, address, name, abi }) => ({
          networkId,
          address,
          name,
          functions: abi.map((item) => formatAbiItem(item)),
        })),
      )
    },
  },
  'contract remove': {
    usage: where,
    async run(input) {
      const key = await readKey(input)
      const [row] = await input.store.db.delete(contracts).where(contractAt(key)).returning()
      if (!row) refuse('No such contract. See "contract list".')
      await input.record(key.projectId, JSON.stringify(key))
      return `Removed ${row.name}.`
    },
  },
}
