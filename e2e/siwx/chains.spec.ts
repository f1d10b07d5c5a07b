import { createPhoneWallet } from '@latchkey/devnet/phone-wallet'
import { expect, test } from '../harness/test.ts'
import { checkView } from '../harness/views.ts'
import { readCode } from '../walletconnect/fixtures.ts'
import { refused, visitor } from './visitor.ts'

test('one pairing on two chains is cancelled, replaced and disconnected in one press each', {
  tag: '@siwx',
}, async ({ page, servers }) => {
  const demo = await servers.demo('evm', 'solana', 'sign-in', 'walletconnect')
  const relayUrl = demo.handles.walletconnect.url
  const ledger = await createPhoneWallet({ relayUrl, without: ['solana_signMessage'] })
  const other = await createPhoneWallet({ relayUrl, account: 1 })
  const { connect, sign, choose, members, dialog } = visitor(page)
  const banner = page.getByRole('banner')
  const openAccount = () => banner.getByRole('button', { name: /^0x/ }).click()
  try {
    await page.goto(`${demo.url}/?sign-in=required`)
    await connect('WalletConnect')
    await ledger.pair(await readCode(page))
    await choose('Cancel and disconnect')
    await expect.poll(ledger.sites).toEqual([])
    await expect(dialog).toBeHidden()

    await connect('WalletConnect')
    await ledger.pair(await readCode(page))
    await sign()
    // Solana is held behind the chain in front, and is asked once the app uses it.
    const solana = page.getByRole('region', { name: 'Solana', exact: true })
    await solana.getByRole('button', { name: /^Sign/ }).click()
    await expect(dialog).toContainText(demo.config.solana.network.name)
    await choose('Sign message')
    await expect(dialog).toContainText('This account cannot sign in')
    await checkView(page, 'sign-in-cannot')
    await choose('Cancel and disconnect')
    await expect(dialog).toBeHidden()
    expect(await members()).toContain(ledger.address('eip155:31337'))

    await openAccount()
    await choose('Accounts')
    await choose('Use another wallet')
    await choose('WalletConnect')
    await other.pair(await readCode(page))
    await expect.poll(ledger.sites).toEqual([])
    await sign()
    expect(await members()).toContain(other.address('eip155:31337'))
    await expect(solana.getByRole('button', { name: /^Sign/ })).toBeEnabled()

    await openAccount()
    await dialog.getByRole('button', { name: 'Disconnect', exact: true }).click()
    await expect.poll(other.sites).toEqual([])
    await expect(banner).toContainText('Local One')
    await expect.poll(members).toBe(refused)
  } finally {
    await Promise.all([ledger.stop(), other.stop()])
  }
})
