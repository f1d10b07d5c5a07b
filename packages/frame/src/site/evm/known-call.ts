import {
  type AbiFunction,
  type AbiParameter,
  decodeAbiParameters,
  encodeAbiParameters,
  type Hex,
  toFunctionSelector,
} from 'viem'
import type { Field, KnownCall, ReviewContext } from '../prepared.ts'

/** With no names, tuples decode to lists, so two members of one name cannot hide each other. */
const unnamed = (parameter: AbiParameter): AbiParameter => ({
  type: parameter.type,
  ...('components' in parameter && { components: parameter.components.map(unnamed) }),
})

function toFields(parameters: readonly AbiParameter[], values: readonly unknown[]): Field[] {
  return parameters.map((parameter, at) => {
    const [name, value] = [parameter.name || `${at}`, values[at]]
    if (!Array.isArray(value)) return { name, value: `${value}` }
    const item = /^(.*)\[\d*\]$/.exec(parameter.type)?.[1]
    const members = item
      ? value.map(() => ({ ...parameter, name: '', type: item }))
      : (parameter as { components: readonly AbiParameter[] }).components
    return { name, value: toFields(members, value) }
  })
}

/** `undefined` unless the operator's ABI accounts for every byte of the call. */
export async function readKnownCall(
  address: string,
  data: Hex,
  context: ReviewContext,
): Promise<KnownCall | undefined> {
  const contract = await context.findContract?.(address)
  const [selector, encoded] = [data.slice(0, 10).toLowerCase(), `0x${data.slice(10)}`.toLowerCase()]
  const called = contract?.abi.find(
    (item): item is AbiFunction =>
      item.type === 'function' && toFunctionSelector(item) === selector,
  )
  if (!contract || !called) return undefined
  try {
    const types = called.inputs.map(unnamed)
    const values = types.length ? decodeAbiParameters(types, encoded as Hex) : []
    if (encodeAbiParameters(types, values).toLowerCase() !== encoded) return undefined
    const fields = toFields(called.inputs, values)
    return { contractName: contract.name, functionName: called.name, fields }
  } catch {
    return undefined
  }
}
