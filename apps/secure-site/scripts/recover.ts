// Empties a smart account with its recovery phrase and a node. It contacts nothing else.
import { createInterface } from 'node:readline/promises'
import { parseArgs } from 'node:util'
import { deriveKeys, fromPhrase } from '@latchkey/frame/site/keys'
import { currentVersion, deriveSmartAccount, isDelegated } from '@latchkey/frame/site/smart'
import { BaseError, bytesToHex, createClient, getAddress, type Hex, http, isAddress } from 'viem'
import { privateKeyToAccount } from 'viem/accounts'
import { planRecovery, sendRecovery } from '../src/smart/recovery.ts'

const usage = `Usage: recover --rpc <url> [--send] [options]

Reads the recovery phrase from standard input. Without --send it only lists what it would move.

  --account <address>      the smart account from the export, to check against the phrase
  --version <name>         its version from the export (default: ${currentVersion})
  --to <address>           where everything goes (default: the plain account)
  --token <address>        a token to move; repeat it for more
  --item <address>:<id>    an NFT to move; repeat it for more
  --skip <address>         a token or collection to leave, such as spam that blocks the rest
  --from-block <number>    where to start looking for tokens and NFTs (default: 0)`

function toAddress(name: string, text: string): Hex {
  if (!isAddress(text))
    throw new Error(`--${name}: ${text} is not an address, or its checksum is wrong`)
  return getAddress(text)
}

async function readPhrase(): Promise<string> {
  if (process.stdin.isTTY) console.error('Type the recovery phrase on one line. It is not shown.')
  let text = ''
  // With no output stream, a terminal does not echo what is typed.
  const lines = createInterface({ input: process.stdin, terminal: Boolean(process.stdin.isTTY) })
  lines.on('SIGINT', () => process.exit(130))
  for await (const line of lines) {
    text += ` ${line}`
    if (process.stdin.isTTY) break
  }
  lines.close()
  return text
}

async function main(): Promise<void> {
  const [one, many] = [{ type: 'string' }, { type: 'string', multiple: true }] as const
  const { values } = parseArgs({
    options: {
      rpc: one,
      account: one,
      version: one,
      to: one,
      token: many,
      item: many,
      skip: many,
      'from-block': one,
      send: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  })
  if (values.help) return console.log(usage)
  if (!values.rpc) throw new Error(usage)
  const [given, expected] = (['to', 'account'] as const).map(
    (name) => values[name] && toAddress(name, values[name]),
  )
  const tokens = (values.token ?? []).map((text) => toAddress('token', text))
  const items = (values.item ?? []).map((text) => {
    const [, address, id] = /^(.+):(\d+)$/.exec(text) ?? []
    if (!address || !id) throw new Error(`--item: ${text} is not <address>:<id>`)
    return { address: toAddress('item', address), id }
  })
  const { 'from-block': start = '0', version = currentVersion } = values
  if (!/^\d+$/.test(start)) throw new Error('--from-block: not a block number')

  const entropy = fromPhrase(await readPhrase())
  if (!entropy) throw new Error('That is not a recovery phrase. Check the spelling and the order.')
  const owner = privateKeyToAccount(bytesToHex((await deriveKeys(entropy)).evmKey))
  const account = deriveSmartAccount(owner.address, version)
  if (isDelegated(account) || expected === owner.address)
    throw new Error(
      `This wallet has one address, ${owner.address}. Import the phrase into any wallet.`,
    )
  if (expected && expected !== account.address)
    throw new Error(`This phrase and version give ${account.address}, not ${expected}.`)
  const to = given || owner.address
  console.log(
    `Smart account: ${account.address}\nPlain account: ${owner.address}\nMoving to:     ${to}`,
  )

  const client = createClient({ account: owner, transport: http(values.rpc) })
  const { calls, notes } = await planRecovery(client, account, {
    to,
    tokens,
    items,
    skip: (values.skip ?? []).map((text) => toAddress('skip', text)),
    fromBlock: BigInt(start),
  })
  for (const note of notes) console.log(note)
  if (!calls.length) return console.log('There is nothing to move.')
  if (!values.send) return console.log('Nothing was sent. Add --send to move it.')
  console.log(`Moved in ${await sendRecovery(client, account, calls)}`)
}

await main().catch((error) => {
  console.error(
    error instanceof BaseError ? `${error.shortMessage} ${error.details ?? ''}` : error.message,
  )
  process.exitCode = 1
})
