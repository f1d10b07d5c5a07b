import { checkView } from '../harness/views.ts'
import { press } from './person.ts'
import { expect, test } from './world.ts'

const options = { debug: true, logLevel: 'silent' }

test.describe('a secure site that is down, slow or set up wrongly', { tag: '@embedded' }, () => {
  test('each mistake in the set-up has its alert, and wallets stay on offer', async ({
    person,
  }) => {
    for (const [place, wallet, alert] of [
      ['unlisted', {}, 'Invalid App Configuration'],
      ['sameSite', { projectId: 'typo' }, 'Invalid Project ID'],
      ['sameSite', { projectId: '' }, 'Project ID Not Configured'],
    ] as const) {
      await person.visit(place, { wallet, options })
      await person.openModal()
      await expect(person.dialog).toContainText(alert)
      await expect(person.dialog).toContainText('Email and social sign-in are not set up')
      await expect(person.dialog).toContainText('No wallet in this browser')
    }
  })

  test('a dead site, a frame that hangs and a request that hangs each end in an error', async ({
    context,
    page,
    person,
    world,
  }) => {
    await page.clock.install()
    await person.visit('sameSite', { options })
    const unreachable = person.dialog
      .getByRole('alert')
      .filter({ hasText: 'Network Error - Could not load embedded wallet' })
    const passUntil = (locator: typeof unreachable, ms: number) =>
      expect.poll(() => page.clock.fastForward(ms).then(() => locator.count())).toBeGreaterThan(0)

    await context.route(`${world.url}/**`, (route) => route.abort('connectionrefused'))
    await person.openModal()
    await passUntil(unreachable, 2_000)
    await checkView(page, 'connect-unreachable')
    await press(person.dialog, 'Dismiss')

    await context.unroute(`${world.url}/**`)
    const asked = page.waitForRequest('**/frame?*')
    await context.route('**/frame?*', () => {})
    await press(person.dialog, 'Try again')
    await asked
    await expect(unreachable).toHaveCount(0)
    await page.clock.fastForward(20_000)
    await expect(unreachable).toHaveCount(2)

    await context.unroute('**/frame?*')
    await context.route('**/api/frame/email/send', () => {})
    await press(person.dialog, 'Try again')
    await person.dialog.getByRole('textbox', { name: 'Email' }).fill(person.email)
    const sending = page.waitForRequest('**/email/send')
    await page.keyboard.press('Enter')
    await sending
    await page.clock.fastForward(30_000)
    await expect(
      person.dialog.getByRole('alert').filter({ hasText: 'Embedded Wallet Request Timed Out' }),
    ).toHaveCount(2)
  })

  test('a fault around a payment is never passed off as a plain failure or a rejection', async ({
    context,
    page,
    person,
    world,
  }) => {
    const { card } = person
    const [chain] = world.evm
    await person.visit('sameSite')
    const { evm } = await person.logInByLink()
    const fund = (wei: string) => chain.rpc('anvil_setBalance', [evm, wei])
    const approve = card.getByRole('button', { name: 'Approve' })
    const fail = (path: string, status: number, code: string) =>
      context.route(
        `**/api/${path}`,
        (route) => route.fulfill({ status, json: { error: { code } } }),
        { times: 1 },
      )
    const pay = () =>
      person.request(() =>
        latchkey
          .sendTransaction({ to: `0x${'44'.repeat(20)}`, value: 1n })
          .catch(({ code }) => code),
      )
    await fund('0xde0b6b3a7640000')

    await fail('frame/request/poll', 500, 'INTERNAL')
    await fail('request/complete', 429, 'RATE_LIMITED')
    await pay()
    await approve.click()
    await expect(card.getByRole('alert')).toHaveText([/^Signed, but not/, /^Too many tries/])
    await expect(card.getByRole('button', { name: 'Reject' })).toHaveCount(0)
    await checkView(page, 'approve-unconfirmed')
    await press(card, 'Send again')
    expect(await person.outcome()).toMatch(/^0x/)

    const cancelled = page.waitForResponse('**/request/cancel')
    await fail('frame/request/poll', 400, 'ACCOUNT_FROZEN')
    await pay()
    expect(await person.outcome()).toBe('FRAME_TIMEOUT')
    expect(await (await cancelled).json()).toEqual({ withdrawn: true })

    await person.request(() =>
      wagmi.sendTransaction({ to: `0x${'44'.repeat(20)}`, value: 1n, nonce: 0 }),
    )
    await approve.click()
    expect(await person.outcome()).toMatch(/nonce too low/i)

    // From here on, the payment whose outcome is unknown comes up before each one like it.
    async function goOnAnyway() {
      await person.dialog.getByRole('checkbox', { name: /^I have checked/ }).check()
      await press(person.dialog, 'Continue')
    }
    async function transferOne() {
      await person.request(() =>
        transfer({
          token: latchkey.getNetwork('eip155').nativeCurrency,
          amount: 1n,
          to: `0x${'44'.repeat(20)}`,
        }),
      )
      await goOnAnyway()
    }
    for (const [path, status, code, mayHaveSent] of [
      ['submit', 429, 'RATE_LIMITED', false],
      ['poll', 400, 'EXPIRED', false],
      ['poll', 400, 'ACCOUNT_FROZEN', true],
    ] as const) {
      await fail(`frame/request/${path}`, status, code)
      await transferOne()
      expect(await person.outcome(), code).toMatchObject({ mayHaveSent })
    }
    await context.route(
      '**/api/request/complete',
      async (route) => {
        await chain.rpc('anvil_setNonce', [evm, '0x9'])
        await route.fallback()
      },
      { times: 1 },
    )
    await transferOne()
    await approve.click()
    expect(await person.outcome()).toEqual({
      message: expect.stringMatching(/nonce/i),
      mayHaveSent: false,
    })

    await pay()
    await goOnAnyway()
    await expect(approve).toBeVisible()
    await fail('frame/request/cancel', 500, 'INTERNAL')
    await press(person.dialog, 'Close')
    expect(await person.outcome()).toBe('FRAME_LOAD_FAILED')
  })

  test('an app that signs out during a broadcast gets the hash, and one torn down is told nothing for sure', async ({
    context,
    page,
    person,
    world,
  }) => {
    await person.visit('sameSite')
    const { evm } = await person.logInByLink()
    await world.evm[0].rpc('anvil_setBalance', [evm, '0xde0b6b3a7640000'])
    const pay = () =>
      person.request(async (to) => {
        const provider = await wagmi.getConnection().connector.getProvider()
        return provider
          .request({ method: 'eth_sendTransaction', params: [{ to, value: '0x1' }] })
          .catch(({ cause }) => ({ code: cause.code, unsent: cause.unsent }))
      }, evm)
    async function approveAnd(leave: () => Promise<unknown>) {
      const left = Promise.withResolvers()
      await context.route('**/frame/request/poll', async (route) => {
        await left.promise
        await route.fallback().catch(() => {})
      })
      await pay()
      const sent = page.waitForResponse('**/request/complete')
      await press(person.card, 'Approve')
      await sent
      left.resolve(await leave())
      return person.outcome()
    }

    expect(await approveAnd(() => page.evaluate(() => latchkey.disconnect()))).toMatch(/^0x/)
    await person.typeCode((await person.askForEmail()).code)
    await person.connected()
    expect(await approveAnd(() => page.evaluate(() => latchkey.destroy()))).not.toMatchObject({
      unsent: true,
    })
  })

  test('an unlisted sibling cannot embed the frame, message it or call the API', async ({
    page,
    person,
    world,
  }) => {
    await person.visit('sameSite')
    await person.logInByLink()
    await person.visit('unlisted')
    const greet = (policy: string) =>
      page.evaluate(
        async ({ url, policy }) => {
          const frame = Object.assign(document.createElement('iframe'), {
            src: `${url}/frame?projectId=shop`,
            referrerPolicy: policy,
          })
          await new Promise((loaded) =>
            document.body.appendChild(frame).addEventListener('load', loaded),
          )
          const { port1, port2 } = new MessageChannel()
          window.reply = new Promise((resolve) =>
            port1.addEventListener('message', ({ data }) => resolve(data)),
          )
          port1.start()
          frame.contentWindow?.postMessage({ type: 'latchkey:hello', versions: [4] }, url, [port2])
        },
        { url: world.url, policy },
      )
    for (const policy of ['origin', 'no-referrer']) {
      const refused = page.waitForEvent('console', (line) => /frame-ancestors/.test(line.text()))
      await greet(policy)
      await refused
      expect(page.frames().at(-1)?.url()).not.toContain(world.url)
    }

    // Behind a proxy that drops the header, the broker still refuses.
    await page.route('**/frame?*', async (route) => {
      const response = await route.fetch({
        url: route
          .request()
          .url()
          .replace(/\/\/[^:]+/, '//127.0.0.1'),
      })
      await route.fulfill({ contentType: 'text/html', body: await response.text() })
    })
    await greet('origin')
    expect(await page.evaluate(() => window.reply)).toEqual({
      id: 'hello',
      ok: false,
      error: { code: 'ORIGIN_NOT_ALLOWED' },
    })

    const answered = page.waitForResponse('**/api/request/unlock')
    await page.evaluate(
      (url) =>
        void fetch(`${url}/api/request/unlock`, {
          method: 'POST',
          mode: 'no-cors',
          credentials: 'include',
          body: '{}',
        }).catch(() => {}),
      world.url,
    )
    expect((await answered).status()).toBe(403)
  })
})
