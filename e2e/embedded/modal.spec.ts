import { parseEther, toHex } from 'viem'
import { generatePrivateKey, privateKeyToAddress } from 'viem/accounts'
import { press } from './person.ts'
import { expect, test } from './world.ts'

test.describe('the modal’s own views with an email wallet', { tag: '@embedded' }, () => {
  test('Send shows a refusal, then follows the approved transfer to its end', async ({
    page,
    person,
    world,
  }) => {
    const { dialog, card } = person
    const [chain] = world.evm
    const to = privateKeyToAddress(generatePrivateKey())
    await person.visit('sameSite')
    const { evm } = await person.logInByLink()
    await chain.rpc('anvil_setBalance', [evm, toHex(parseEther('2'))])

    await page.evaluate(() => latchkey.open({ view: 'Send', namespace: 'eip155' }))
    await dialog.getByRole('textbox', { name: 'Amount' }).fill('1')
    await dialog.getByRole('textbox', { name: 'Recipient' }).fill(to)
    await press(dialog, 'Review')
    await press(dialog, 'Send')
    await expect(card.locator('main')).toContainText('Send 1 ETH')
    await press(dialog, 'Back')
    await expect(dialog.getByRole('alert')).toHaveText('Request was aborted')

    await press(dialog, 'Send')
    await press(card, 'Reject')
    await expect(dialog.getByRole('alert')).toContainText('You declined')

    await press(dialog, 'Send')
    await expect(card.locator('main')).toContainText('Send 1 ETH')
    await press(card, 'Approve')
    await expect(dialog.getByRole('heading', { name: 'Confirmed' })).toBeVisible()
    expect(BigInt(await chain.rpc('eth_getBalance', [to, 'latest']))).toBe(parseEther('1'))
  })

  test('a network that the secure site lacks is marked, and a session needs its option', async ({
    page,
    person,
    world,
  }) => {
    const { dialog } = person
    const [{ network }] = world.evm
    await person.visit('sameSite', { evm: [network, { ...network, id: 999, name: 'Elsewhere' }] })
    await person.logInByLink()
    await page.evaluate(() => latchkey.open({ view: 'Networks', namespace: 'eip155' }))
    await press(dialog, /^Elsewhere Not shared by your wallet/)
    await expect(dialog).toContainText('This wallet cannot use Elsewhere')

    await person.request(() =>
      latchkey.request({ namespace: 'eip155', method: 'wallet_grantPermissions', params: [{}] }),
    )
    expect(await person.outcome()).toContain('features.smartSessions')
    await person.request(() =>
      latchkey.request({ namespace: 'eip155', method: 'wallet_getSupportedExecutionPermissions' }),
    )
    expect(await person.outcome()).toEqual({})
  })
})
