import type { Page } from '@playwright/test'
import { createPublicClient, erc20Abi, http } from 'viem'
import { createPerson, press } from '../embedded/person.ts'
import { expect } from '../harness/test.ts'

export const shop = '0xa0Ee7A142d267C1f36714E4a8F75612F20a79720'

/** One set of services for every test here, so that a worker starts them once. */
export const startDemo = (servers) =>
  servers.demo('evm', 'smart', 'embedded', 'gateway', 'sign-in', 'swap', 'onramp', 'pay')

/** A new user of the demo, with 100 BRASS, no ETH and that kind of smart account. */
export async function arrive(page: Page, servers, kind = 'hybrid') {
  const demo = await startDemo(servers)
  const { evm, smart, embedded, gateway } = demo.handles
  const warm = smart.bundler.warmUp()
  await embedded.site.operate('project', 'update', 'demo', '--smart-account', kind)
  const node = createPublicClient({ transport: http(evm[0].url), cacheTime: 0 })
  const person = createPerson(page, { mail: embedded.mail, later() {} })
  const { dialog, card } = person
  await page.goto(demo.url)
  await person.openLink((await person.askForEmail()).links[0])
  const panel = page.getByRole('region', { name: 'Batches and sessions' })
  await expect(dialog).toBeHidden()
  const minting = page.waitForRequest('**/api/brass')
  await press(panel, 'Get 100 BRASS to try it')
  const address = (await minting).postDataJSON().account
  await expect(panel).toContainText('This wallet sends both as one')
  await warm
  return {
    ...person,
    demo,
    chain: evm[0],
    openAccountView: () => press(page.getByRole('banner'), new RegExp(address.slice(0, 6))),
    node,
    panel,
    address,
    bundler: smart.bundler,
    brassOf: (owner) =>
      node.readContract({
        address: gateway.tokens.brass.address,
        abi: erc20Abi,
        functionName: 'balanceOf',
        args: [owner],
      }),
    async approve(...shows: (string | RegExp)[]) {
      for (const text of shows) await expect(card.locator('main')).toContainText(text)
      await card
        .getByRole('region', { name: 'Details of the request' })
        .evaluate((details) => details.scrollTo(0, 9_999))
      await press(card, 'Approve')
    },
  }
}
