import { createRequire } from 'node:module'
import { type Abi, concat, encodeAbiParameters, getAddress, type Hex, pad, toHex } from 'viem'
import type { Anvil } from '../evm/anvil.ts'

export type Chain = Pick<Anvil, 'rpc'>

export const entryPoint = '0x0000000071727De22E5E9d8BAf0edAc6f37da032'

const create2Deployer = '0x4e59b44847b379578588920cA78FbF26c0B4956C'
const entryPointSalt = '0x90d8084deab30c2a37c45e8d47f49f2f7965183cb6990a98943ef94940681de3'
// None of the test accounts, whose balances and history stay untouched.
const deployer = '0x0000000000000000000000000000000000004337'
const curveLibrary = '0x0000000000000000000000000000000000007212'

const standalone = [
  'SimpleFactory',
  'AllowedCalldataEnforcer',
  'AllowedMethodsEnforcer',
  'AllowedTargetsEnforcer',
  'ERC20TransferAmountEnforcer',
  'ExactCalldataEnforcer',
  'NativeTokenTransferAmountEnforcer',
  'TimestampEnforcer',
  'ValueLteEnforcer',
] as const

const require = createRequire(import.meta.url)

/** The path of a file in an optional peer. They are copyleft, so the app installs them itself. */
export function resolvePeer(name: string, file = ''): string {
  try {
    return require.resolve(name + file)
  } catch (cause) {
    throw new Error(`The local bundler needs ${name}. Add it to your devDependencies.`, { cause })
  }
}

export function artifact(name: string): { abi: Abi; bytecode: Hex } {
  return require(resolvePeer('@account-abstraction/contracts', `/artifacts/${name}.json`))
}

export async function transact(
  chain: Chain,
  request: { to?: Hex; data: Hex; value?: Hex },
): Promise<{ contractAddress: Hex }> {
  const receipt = await chain.rpc<{ status: Hex; contractAddress: Hex }>(
    'eth_sendTransactionSync',
    // While another block is being mined, anvil's estimate can miss code that was just set.
    [{ from: deployer, gas: '0xf00000', ...request }],
  )
  if (receipt.status !== '0x1') throw new Error(`A call to ${request.to} reverted`)
  return receipt
}

export const withArguments = (code: Hex, ...addresses: Hex[]): Hex =>
  concat([
    code,
    ...addresses.map((address) => encodeAbiParameters([{ type: 'address' }], [address])),
  ])

/** Runs a constructor in place, so that its storage and its immutables are those of `address`. */
async function place(chain: Chain, address: Hex | undefined, creationCode: Hex): Promise<void> {
  const to = getAddress(address ?? '')
  await chain.rpc('anvil_setCode', [to, creationCode])
  const runtimeCode = await chain.rpc('eth_call', [
    { from: deployer, to },
    'latest',
    { [to]: { code: creationCode } },
  ])
  await transact(chain, { to, data: '0x' })
  await chain.rpc('anvil_setCode', [to, runtimeCode])
}

/** Puts EntryPoint 0.7 and the Delegation Framework 1.3 at the addresses they have on public chains. */
export async function installSmartAccounts(chain: Chain): Promise<void> {
  const [code, { DELEGATOR_CONTRACTS }] = await Promise.all([
    import('@metamask/delegation-abis/bytecode'),
    import('@metamask/delegation-deployments'),
  ])
  await chain.rpc('anvil_setBalance', [deployer, toHex(10n ** 24n)])
  await chain.rpc('anvil_impersonateAccount', [deployer])
  if ((await chain.rpc('eth_getCode', [entryPoint, 'latest'])) !== '0x') return
  const data = concat([pad(entryPointSalt), artifact('EntryPoint').bytecode])
  await transact(chain, { to: create2Deployer, data })

  const at = DELEGATOR_CONTRACTS['1.3.0']?.[1] ?? {}
  const manager = getAddress(at.DelegationManager ?? '')
  for (const name of standalone) await place(chain, at[name], code[name])
  await place(chain, manager, withArguments(code.DelegationManager, deployer))
  await place(chain, curveLibrary, code.SCL_RIP7212)
  const linked = code.HybridDeleGator.replace(/__\$\w+\$__/g, curveLibrary.slice(2)) as Hex
  await place(chain, at.HybridDeleGatorImpl, withArguments(linked, manager, entryPoint))
  const stateless = withArguments(code.EIP7702StatelessDeleGator, manager, entryPoint)
  await place(chain, at.EIP7702StatelessDeleGatorImpl, stateless)
}
