import * as networks from '@latchkey/core/networks'
import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { knownWallets } from '../../core/src/features/directory/known-wallets.ts'
import { loadMark } from '../../ui/src/marks/load.ts'

const picture = async (kind, id) => renderToStaticMarkup(await loadMark(kind, id))

test.each(Object.values(networks).filter((network) => network.caipNetworkId))(
  '$name has its mark, and so has its currency',
  async (network) => {
    expect(await picture('network', network.caipNetworkId)).toContain('<path')
    if (!network.testnet) expect(await picture('coin', network.caipNetworkId)).toContain('<path')
  },
)

test('every built-in wallet has a mark, but for those that the icon packages lack', async () => {
  const without = []
  for (const { id, name } of knownWallets) if (!(await picture('wallet', name))) without.push(id)
  expect(without.join(' ')).toBe(
    'xverse tangem onekey nova subwallet valora gem cake bifrost foxwallet',
  )
})

test.each(['Base Account', 'Coinbase Wallet', 'Safe', 'Safe{Wallet}', 'WalletConnect'])(
  'the connector %s, which brings no icon, has a mark',
  async (name) => expect(await picture('wallet', name)).toContain('<path'),
)

test('two copies of a mark share no id, so that hiding one leaves the other’s gradients', async () => {
  const mark = await loadMark('wallet', 'Rainbow')
  const copies = renderToStaticMarkup(createElement('p', null, mark, mark)).split('</svg>', 2)
  const ids = copies.map((copy) => [...copy.matchAll(/ id="(.+?)"/g)].map(([, id]) => id))
  expect(ids[0].filter((id) => ids[1].includes(id))).toEqual([])
  for (const [index, copy] of copies.entries()) {
    const used = [...copy.matchAll(/url\(#(.+?)\)/g)].map(([, id]) => id)
    expect(used).not.toEqual([])
    expect(ids[index]).toEqual(expect.arrayContaining(used))
  }
})

test('each login provider has a mark of its own', async () => {
  const names = ['Google', 'X', 'Farcaster', 'Discord', 'Apple', 'GitHub', 'Facebook']
  const pictures = await Promise.all(names.map((name) => picture('login', name)))
  expect(new Set(pictures.filter(Boolean)).size).toBe(names.length)
})

test('a token has its mark at its own address on its own chain, and nowhere else', async () => {
  const usdc = '0xA0b86991c6218b36c1d19D4a2e9Eb0cE3606eB48'
  const mint = `${networks.solana.caipNetworkId}/EPjFWdd5AufqSSqeM2qN1xzybapC8G4wEGGkZwyTDt1v`
  const mark = await picture('token', `eip155:1/${usdc}`)
  expect(mark).toContain('<path')
  expect(await picture('token', mint)).toBe(mark)
  const fakes = [
    `eip155:8453/${usdc}`,
    `eip155:1/${usdc.slice(0, -1)}9`,
    mint.replace('EPj', 'epj'),
  ]
  for (const id of [...fakes, 'USDC', 'constructor'])
    expect(await picture('token', id), id).toBe('')
})
