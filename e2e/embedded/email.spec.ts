import { deployToken } from '@latchkey/devnet/tokens'
import { getBase58Encoder, getPublicKeyFromAddress, verifySignature } from '@solana/kit'
import { encodeFunctionData, erc20Abi, maxUint256, verifyMessage } from 'viem'
import { checkView } from '../harness/views.ts'
import { checkWindow, press } from './person.ts'
import { expect, test } from './world.ts'

test.describe('an email wallet', { tag: '@embedded' }, () => {
  for (const place of ['sameSite', 'crossSite'] as const)
    test(`${place}: logs in, signs in, signs and sends on both chains, and is the same elsewhere`, async ({
      page,
      person,
      world,
      inAnotherBrowser,
      watch,
    }) => {
      const inModal = place === 'sameSite'
      const contacted: string[] = []
      page.on('request', (request) => contacted.push(new URL(request.url()).origin))
      await person.visit(place, { siwx: true })
      await expect(page.getByRole('button', { name: 'Connect wallet' })).toBeVisible()
      expect(contacted).not.toContain(world.url)

      const mail = await person.askForEmail()
      await expect(person.dialog).toContainText(
        inModal ? 'Open the link we sent' : 'Enter the code we sent',
      )
      await checkView(page, `email-${place}`)
      if (inModal) await person.openLink(mail.links[0])
      else await person.typeCode(`Your code is ${mail.code.replace(/^.../, '$& ')}.`)
      const { evm, solana } = await person.connected()

      async function approve(start: () => unknown, shows: string[], name?: string) {
        if (inModal) await start()
        const card = inModal ? person.card : await person.opens(start)
        // The one email serves the first approval too.
        if ('url' in card && name === 'sign-in') {
          await expect(card.getByRole('heading')).toHaveText('Verify this browser')
          await checkWindow(card, 'enrol')
          await person.openLink(mail.links[0])
        }
        for (const text of [...shows, `${world.originOf(place)}Verified`])
          await expect(card.locator('main')).toContainText(text)
        if (name === 'send' && !inModal) await checkView(page, 'approve-in-window')
        if (name && 'url' in card) await checkWindow(card, name)
        await press(card, 'Approve')
        await expect(person.dialog).toBeHidden()
        return person.outcome()
      }

      await approve(() => press(person.dialog, 'Sign message'), ['wants you to sign in'], 'sign-in')
      const session = () => page.evaluate(async () => (await fetch('/api/auth/session')).text())
      expect(await session()).toContain(evm)
      expect(world.mail.list(person.email)).toHaveLength(1)

      await page.reload()
      expect(await person.connected()).toEqual({ evm, solana })
      const signature = await approve(
        () => person.request(() => wagmi.signMessage({ message: 'Hello' })),
        ['Hello'],
      )
      expect(await verifyMessage({ address: evm, message: 'Hello', signature })).toBe(true)

      const [chain] = world.evm
      const to = `0x${(inModal ? '11' : '22').repeat(20)}`
      await chain.rpc('anvil_setBalance', [evm, '0xde0b6b3a7640000'])
      const send = () =>
        person.request((to) => wagmi.sendTransaction({ to, value: 123456789012345678n }), to)
      const hash = await approve(
        send,
        ['Send 0.123456789012345678 ETH', to, 'Local One', 'Network feeUp to 0.0000'],
        'send',
      )
      expect(await chain.rpc('eth_getTransactionByHash', [hash])).toMatchObject({
        to,
        value: '0x1b69b4ba630f34e',
      })

      // Sign-in is required of each account, and so far only the EVM one has done it.
      const refusal = await page.evaluate(() =>
        latchkey.signMessage({ namespace: 'solana', message: 'Hi' }).catch(({ code }) => code),
      )
      expect(refusal).toBe('SIWX_REQUIRED')
      await approve(() => press(person.dialog, 'Sign message'), ['your Solana account'])
      const signed = await approve(
        () => person.request(() => latchkey.signMessage({ namespace: 'solana', message: 'Hi' })),
        ['Hi'],
      )
      expect(
        await verifySignature(
          await getPublicKeyFromAddress(solana),
          getBase58Encoder().encode(signed),
          Buffer.from('Hi'),
        ),
      ).toBe(true)
      await world.solana.airdrop(solana, 2_000_000_000n)
      const payee = inModal
        ? '4vJ9JU1bJJE96FWSJKvHsmmFADCg4gpZQff4P3bkLKi'
        : '8qbHbw2BbbTHBW1sbeqakYXVKRQM8Ne7pLK7m6CVfeR'
      await approve(
        () =>
          person.request(
            (to) => latchkey.sendTransaction({ namespace: 'solana', to, value: 1_500_000_000n }),
            payee,
          ),
        ['Send 1.5 SOL', payee],
      )
      expect(await world.solana.rpc('getBalance', [payee])).toMatchObject({ value: 1_500_000_000 })

      const other = await inAnotherBrowser()
      await other.visit('crossSite')
      await other.typeCode((await other.askForEmail()).code)
      expect(await other.connected()).toEqual({ evm, solana })
      await other.page.evaluate(() => latchkey.disconnect())
      expect(await other.statuses()).toEqual(['disconnected', 'disconnected'])
      await other.page.reload()
      await expect(
        other.page.evaluate(() => latchkey.connect({ connectorId: 'embedded' })),
      ).rejects.toThrow('Log in')
      expect(watch.outside).toEqual([])
    })

  test('a covered frame cannot approve, risks are spelled out, and leaving is a no', async ({
    page,
    person,
    world,
  }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' })
    await person.visit('sameSite')
    const { evm } = await person.logInByLink()
    const [, chain] = world.evm
    await page.evaluate(() => wagmi.switchChain({ chainId: 31338 }))
    const token = await deployToken(chain, { name: 'Brass', symbol: 'BRASS' })
    await chain.rpc('anvil_setBalance', [evm, '0xde0b6b3a7640000'])
    const data = encodeFunctionData({
      abi: erc20Abi,
      functionName: 'approve',
      args: [`0x${'33'.repeat(20)}`, maxUint256],
    })
    await person.request((call) => latchkey.sendTransaction(call), { to: token.address, data })
    const approve = person.card.getByRole('button', { name: 'Approve' })
    await expect(person.card.locator('main')).toContainText('Allow unlimited spending of BRASS')
    await expect(person.card.locator('main')).toContainText('could take all of this token')
    await checkView(page, 'approve-unlimited')

    const frame = page.locator('iframe[title="Secure approval"]')
    const tricks = [
      (iframe: HTMLElement) => {
        const cover = document.createElement('div')
        const { left, top } = iframe.getBoundingClientRect()
        cover.style.cssText = `position:fixed;left:${left}px;top:${top + 60}px;width:300px;height:40px;background:red;pointer-events:none`
        iframe.closest('dialog')?.append(Object.assign(cover, { id: 'cover' }))
      },
      (iframe: HTMLElement) => iframe.style.setProperty('opacity', '0.05'),
      (iframe: HTMLElement) => iframe.style.setProperty('height', '120px'),
    ]
    for (const trick of tricks) {
      await expect(approve).toBeEnabled()
      await approve.focus()
      await frame.evaluate(trick)
      await expect(person.card.locator('main')).toContainText('must be in full view')
      await expect(approve).toBeDisabled()
      await page.keyboard.press('Enter')
      await frame.evaluate((iframe) => {
        iframe.removeAttribute('style')
        document.getElementById('cover')?.remove()
      })
    }
    await expect(approve).toBeEnabled()
    await press(person.card, 'Reject')
    expect(await person.outcome()).toBe('The user rejected the request')
    expect(await chain.rpc('eth_getTransactionCount', [evm, 'pending'])).toBe('0x0')

    await person.request(() =>
      latchkey.signMessage({
        message: 'bank.example wants you to sign in with your Ethereum account:',
      }),
    )
    await expect(person.card.locator('main')).toContainText(
      'This signs you in to bank.example, which is not the app',
    )
    await press(person.dialog, 'Close')
    expect(await person.outcome()).toBe('Request was aborted')

    const codes = await page.evaluate(async () => {
      const provider = await wagmi.getConnection().connector.getProvider()
      const { address } = latchkey.getAccount()
      const delegation = {
        types: { Delegation: [] },
        primaryType: 'Delegation',
        domain: {},
        message: {},
      }
      const codes = []
      for (const request of [
        { method: 'eth_sign', params: [address, '0x00'] },
        { method: 'eth_sendTransaction', params: [{ to: address, authorizationList: [] }] },
        {
          method: 'wallet_addEthereumChain',
          params: [{ chainId: '0x89', rpcUrls: [location.origin] }],
        },
        { method: 'eth_signTypedData_v4', params: [address, JSON.stringify(delegation)] },
      ])
        codes.push(
          await provider.request(request).catch((error) => `${error.code} ${error.message}`),
        )
      return codes
    })
    expect(codes).toEqual([
      '4200 Requested RPC call is not allowed',
      expect.stringMatching(/^-32602 .*EIP-7702/),
      expect.stringMatching(/^4901 /),
      expect.stringMatching(/^4200 .*hand over control/),
    ])

    await person.request(() =>
      Promise.all(
        Array.from({ length: 100 }, (_, n) =>
          latchkey.signMessage({ message: `Note ${n}` }).then(
            () => 'signed',
            (error) => error.code,
          ),
        ),
      ),
    )
    await expect(person.dialog).toContainText('More requests waiting: 98')
    await expect(approve).toBeEnabled()
    // From the title: Close, the card's details, Reject, Approve.
    await person.dialog.getByRole('heading').focus()
    for (const key of ['Tab', 'Tab', 'Tab', 'Tab']) await page.keyboard.press(key)
    await expect(approve).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(person.card.locator('main')).toContainText('Note 1')
    await press(person.dialog, 'Close')
    expect(await person.outcome()).toEqual([
      'signed',
      ...Array(98).fill('ABORTED'),
      'REQUEST_PENDING',
    ])

    await page.reload()
    await person.connected()
    expect(await page.evaluate(() => wagmi.getConnection().chainId)).toBe(31338)
    await person.request(() => wagmi.signMessage({ message: 'Unanswered' }))
    await expect(approve).toBeVisible()
    await page.evaluate(() => wagmi.disconnect())
    expect(await person.outcome()).toContain('Request was aborted')
    await expect.poll(person.statuses).toEqual(['disconnected', 'disconnected'])
  })

  test('a headless ethers app works with pop-ups blocked and no IntersectionObserver v2', async ({
    world,
    context,
    page,
    person,
  }) => {
    await context.addInitScript(() => {
      window.open = () => null
      Reflect.deleteProperty(IntersectionObserverEntry.prototype, 'isVisible')
    })
    await person.visit('crossSite', { headless: true })
    await page.getByLabel('Email').fill(person.email)
    await page.keyboard.press('Enter')
    await page.getByLabel('Code').fill((await person.nextMail(/^Sign in/)).code)
    await page.keyboard.press('Enter')
    const { evm } = await person.connected()

    await world.evm[0].rpc('anvil_setBalance', [evm, '0xde0b6b3a7640000'])
    await person.request((to) => latchkey.sendTransaction({ to, value: 5n }), evm)
    const link = page.getByRole('link', { name: /code \d{4}/ })
    const code = (await link.innerText()).slice(-4)
    const window = await person.opens(() => link.click())
    // The login code alone has unlocked nothing.
    await expect(window.getByRole('heading')).toHaveText('Verify this browser')
    await person.proveByEmail(window)
    await expect(window.locator('main')).toContainText('Not verified')
    await checkWindow(window, 'unverified')
    await expect(window.getByRole('button', { name: 'Approve' })).toBeDisabled()
    await window.getByLabel(`shows the code ${code}`).check()
    await press(window, 'Approve')
    expect(
      await world.evm[0].rpc('eth_getTransactionByHash', [await person.outcome()]),
    ).toMatchObject({ from: evm.toLowerCase(), value: '0x5' })
  })

  test('after five wrong codes the right one fails too, and the window still lets the owner in', async ({
    page,
    person,
    world,
  }) => {
    await person.visit('crossSite')
    await person.openModal()
    await person.dialog.getByRole('textbox', { name: 'Email' }).fill('not an address')
    await page.keyboard.press('Enter')
    await expect(person.dialog.getByRole('alert')).toContainText('Enter an email address')
    await checkView(page, 'connect-embedded')
    await page.keyboard.press('Escape')

    const { code } = await person.askForEmail()
    await expect(
      person.dialog.getByRole('button', { name: /^Send another in \d+ s/ }),
    ).toBeDisabled()
    for (let wrong = 1; wrong <= 5; wrong++) {
      await person.typeCode(`${(Number(code) + wrong) % 1e6}`.padStart(6, '0'))
      await expect(person.dialog.getByRole('textbox')).toBeEmpty()
      await expect(person.dialog.getByRole('alert')).toContainText('That code is wrong')
    }
    await person.typeCode(code)
    await expect(person.dialog.getByRole('alert')).toContainText('Too many wrong codes')
    await checkView(page, 'code-locked')
    world.later()
    await person.proveByEmail(
      await person.opens(() => press(person.dialog, 'Sign in through a secure window')),
    )
    await person.connected()
  })
})
