import { expect, test } from 'vitest'
import { transactions } from '../src/outbox/transactions/index.ts'
import { memoryStorage, setUp } from './client.ts'

const daysAgo = (days) => Date.now() - days * 24 * 3_600_000

test.each([
  ['pending for 13 days, as Bitcoin’s nodes allow', { status: 'pending', sentAt: daysAgo(13) }, 1],
  ['pending for 31 days', { status: 'pending', sentAt: daysAgo(31) }, 0],
  ['settled 6 days ago', { status: 'confirmed', sentAt: daysAgo(20), settledAt: daysAgo(6) }, 1],
  ['settled 8 days ago', { status: 'confirmed', sentAt: daysAgo(20), settledAt: daysAgo(8) }, 0],
])('a transaction that is %s', (_, times, kept) => {
  const sent = {
    hash: 'ab'.repeat(32),
    networkId: 'bip122:000000000019d6689c085ae165831e93',
    address: 'bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4',
    slow: false,
    ...times,
  }
  const storage = memoryStorage({
    'latchkey.transactions': JSON.stringify({ version: 1, data: [sent] }),
  })
  expect(transactions(setUp({ storage }).client).get().list).toHaveLength(kept)
})
