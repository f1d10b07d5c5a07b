import type { Page } from '@playwright/test'
import { mnemonicToSeedSync } from '@scure/bip39'
import { createKeyPairSignerFromPrivateKeyBytes } from '@solana/kit'
import { HDKey } from 'micro-key-producer/slip10.js'
import { verifyMessage } from 'viem'
import { mnemonicToAccount } from 'viem/accounts'
import { checkView } from '../harness/views.ts'
import { checkWindow, newEmail, plugInPasskey, press } from './person.ts'
import { expect, test } from './world.ts'

async function readPhrase(window: Page) {
  const words = window.getByRole('list', { name: 'Recovery phrase' }).getByRole('listitem')
  await expect(words).toHaveCount(12)
  return (await words.allInnerTexts()).join(' ')
}

async function addressesOf(phrase: string) {
  const { privateKey } = HDKey.fromMasterSeed(mnemonicToSeedSync(phrase)).derive("m/44'/501'/0'/0'")
  return {
    evm: mnemonicToAccount(phrase).address,
    solana: (await createKeyPairSignerFromPrivateKeyBytes(privateKey)).address,
  }
}

async function typePhrase(window: Page, phrase: string) {
  await window.getByRole('textbox', { name: 'Recovery phrase' }).fill(phrase)
  await press(window, 'Continue')
}

test.describe('looking after a wallet', { tag: '@embedded' }, () => {
  test('the email changes with both codes, and the exported phrase works in other libraries', async ({
    page,
    person,
    world,
    inAnotherBrowser,
  }) => {
    await person.visit('sameSite')
    const addresses = await person.logInByLink()
    const account = await person.openAccount()
    await press(account, 'Delete wallet')
    await expect(account.locator('main')).toContainText('Save your recovery phrase first')
    await press(account, 'Show recovery phrase')
    await person.proveByEmail(account)
    await press(account, 'Show recovery phrase')
    expect(await addressesOf(await readPhrase(account))).toEqual(addresses)
    await checkWindow(account, 'phrase')
    // Mirrored, its English words would be copied down in the wrong order.
    await account.evaluate(() => document.documentElement.setAttribute('dir', 'rtl'))
    await expect(account.locator('.phrase')).toHaveCSS('direction', 'ltr')
    await press(account, 'I have written them down')

    const next = newEmail()
    await person.openSettings()
    await checkView(page, 'wallet-settings')
    await press(person.dialog, /^Change email/)
    await person.dialog.getByLabel('New email').fill(next)
    await checkView(page, 'update-email')
    const window = await person.opens(() => press(person.dialog, 'Continue'))
    await expect(person.dialog).toContainText('Step 1 of 2')
    await person.proveByEmail(window)
    await expect(person.dialog).toContainText('Step 2 of 2')
    await expect(window.getByLabel('New email')).toHaveValue(next)
    const taken = newEmail()
    const owner = await inAnotherBrowser()
    await owner.visit('crossSite')
    await owner.typeCode((await owner.askForEmail(taken)).code)
    await owner.connected()
    for (const address of [taken, next]) {
      await window.getByLabel('New email').fill(address)
      await press(window, 'Email me a code')
      await person.confirmCode(window, address)
      if (address === taken)
        await expect(window.getByRole('alert')).toContainText('already belongs')
    }
    await expect(person.dialog).toContainText(next)
    await person.nextMail(/email was changed/)

    await page.evaluate(() => latchkey.disconnect())
    await person.typeCode((await person.askForEmail(next)).code)
    expect(await person.connected()).toEqual(addresses)

    await world.evm[0].rpc('anvil_setBalance', [addresses.evm, '0x6f05b59d3b20000'])
    await press(account, 'Delete wallet')
    world.later()
    await press(account, /^Email a code/)
    await person.confirmCode(account, next)
    await expect(account.locator('main')).toContainText('Local One0.5 ETH')
    await checkWindow(account, 'delete')
    await account.getByRole('checkbox').check()
    await press(account, 'Delete wallet')
    await press(account, 'Keep my wallet')
    await expect(account.getByRole('button', { name: 'Delete wallet' })).toBeVisible()
  })

  test('a lost device is signed out from another, with no app involved', async ({
    page,
    person,
    world,
    inAnotherBrowser,
  }) => {
    await person.visit('sameSite')
    const { evm } = await person.logInByLink()
    const owner = await inAnotherBrowser()
    const window = owner.page
    await window.goto(`${world.url}/window?projectId=shop`)
    await window.getByLabel('Email').fill(owner.email)
    await checkWindow(window, 'sign-in-alone')
    await owner.proveByEmail(window)
    await expect(window.locator('main')).toContainText(evm)
    await expect(window.locator('main')).toContainText('Last used')
    await checkWindow(window, 'account')
    await owner.nextMail(/A new browser/)

    await press(window, 'Add a backup sign-in')
    await owner.proveByEmail(window)
    await expect(window.getByRole('heading')).toHaveText('Add a backup sign-in')
    await world.inRealTime(async () => {
      for (const next of ['Sign out everywhere', undefined]) {
        await press(window, 'Continue with Acme')
        await window.getByLabel('User name').fill('backup')
        await press(window, 'Sign in')
        if (next) await press(window, next)
      }
      await press(window, 'Sign out everywhere')
      const said = window
        .getByRole('status')
        .filter({ hasText: 'signed out of the app everywhere' })
      await expect(said).toBeVisible()
    })

    await person.request(() => latchkey.signMessage({ message: 'Hello' }))
    await expect.poll(person.statuses).toEqual(['disconnected', 'disconnected'])
    await expect
      .poll(() => page.evaluate(() => latchkey.getState().alert?.shortMessage))
      .toBe('Session Expired')
    await expect(page.getByText('because “Sign out everywhere” was chosen')).toBeVisible()
    await person.askForEmail()
    await expect(person.dialog).toContainText('Open the link we sent')
  })

  test('passkey mode takes the key from the server, and the phrase restores it', async ({
    context,
    page,
    person,
  }) => {
    await context.addInitScript(() => {
      // One tab keeps the authenticator, so each window is opened there by its link.
      window.open = () => null
      window.close = () => {}
    })
    await person.visit('sameSite')
    const addresses = await person.logInByLink()
    const window = await person.openAccount()
    let unplug = await plugInPasskey(window, false)
    await press(window, 'Protect with a passkey')
    await person.proveByEmail(window)
    await press(window, 'Continue')
    const phrase = await readPhrase(window)
    await press(window, 'I have written them down')
    await typePhrase(window, 'test test test test test test test test test test test junk')
    await expect(window.getByRole('alert')).toContainText('not this wallet’s recovery phrase')
    await typePhrase(window, phrase)
    await press(window, 'Create the passkey')
    await expect(window.getByRole('alert')).toContainText('cannot protect a wallet')
    await unplug()
    unplug = await plugInPasskey(window)
    await press(window, 'Create the passkey')
    await expect(window.locator('main')).toContainText(
      'Only your passkeys and your recovery phrase',
    )
    const accountUrl = window.url()

    async function sign() {
      await page.reload()
      await person.connected()
      await person.request(() => latchkey.signMessage({ message: 'Hello' }))
      await window.goto('about:blank')
      await window.goto((await person.dialog.getByRole('link').getAttribute('href')) ?? '')
      const unlocked = window.waitForResponse('**/request/unlock')
      await press(window, 'Approve with passkey')
      expect(await (await unlocked).json()).not.toHaveProperty('key')
      expect(
        await verifyMessage({
          address: addresses.evm,
          message: 'Hello',
          signature: await person.outcome(),
        }),
      ).toBe(true)
      await window.goto('about:blank')
      await window.goto(accountUrl)
    }
    await sign()

    await press(window, 'Add a passkey')
    await press(window, 'Use a passkey')
    await press(window, 'Continue')
    await press(window, 'Create the passkey')
    await expect(window.getByText('Opens the wallet')).toHaveCount(2)

    await unplug()
    await plugInPasskey(window)
    await press(window, 'Restore from recovery phrase')
    await person.proveByEmail(window)
    await press(window, 'Continue')
    await typePhrase(window, ` ${phrase.toUpperCase().replaceAll(' ', ',\n')}`)
    await press(window, 'Create the passkey')
    await expect(window.getByText('Opens the wallet')).toHaveCount(1)
    await sign()
  })

  test('a passkey project makes the wallet in the browser, and its server never sees the phrase', async ({
    page,
    person,
  }) => {
    await person.visit('crossSite', { wallet: { projectId: 'vault' } })
    await person.openModal()
    await person.dialog.getByRole('textbox', { name: 'Email' }).fill(person.email)
    const window = await person.opens(() => page.keyboard.press('Enter'))
    await plugInPasskey(window)
    await person.proveByEmail(window)
    const sent: string[] = []
    window.on('request', (request) => sent.push(request.postData() ?? ''))
    await press(window, 'Continue')
    const phrase = await readPhrase(window)
    await press(window, 'I have written them down')
    await typePhrase(window, phrase)
    await press(window, 'Create the passkey')
    expect(await person.connected()).toEqual(await addressesOf(phrase))
    const { wrap, credential } = JSON.parse(sent.find((body) => body.includes('wrappedKey')) ?? '')
    expect([Object.keys(wrap), credential.clientExtensionResults]).toEqual([
      ['wrappedKey', 'sealedEntropy', 'addresses', 'proof'],
      {},
    ])
  })
})
