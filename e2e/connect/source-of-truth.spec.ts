import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { toHex } from 'viem'
import { expect, failure, never, test } from './host.ts'

async function pickLocalTwo(page, host) {
  await page.getByTestId('network').click()
  await host.dialog.getByRole('button', { name: 'Local Two' }).click()
}

test.describe('the wallet is the source of truth', { tag: '@connect' }, () => {
  test('follows an account change, with an event or on focus, and drops the old balance', async ({
    host,
    chains,
  }) => {
    const wallet = await host.wallet({ accounts: [11, 12] })
    await chains[0].rpc('anvil_setBalance', [
      evmAccount(11).address,
      toHex(1_999_900_000_000_000_000n),
    ])
    await chains[0].rpc('anvil_setBalance', [evmAccount(12).address, '0x1'])
    await host.open()
    await host.connect(wallet)
    await host.button.click()
    await expect(host.dialog).toContainText('1.999 ETH')

    wallet.setAccount(12)
    await host.expectState(`connected ${evmAccount(12).address} 31337`)
    await expect(host.dialog).toContainText('<0.001 ETH')
    await expect(host.dialog).not.toContainText('1.999')

    wallet.setAccount(11, { emit: false })
    wallet.setChain(31338, { emit: false })
    await host.focusTab()
    await host.expectState(`connected ${evmAccount(11).address} 31338`)
    await expect(host.dialog).toContainText('0 TWO')
  })

  test('adds an unknown chain however the wallet wraps 4902', async ({ page, host }) => {
    const wallet = await host.wallet()
    await host.open()
    await host.connect(wallet)
    for (const fields of [
      { code: 4902 },
      { code: '4902' },
      { code: -32603, data: { originalError: { code: 4902 } } },
      { code: -32603, cause: { error: { code: 4902 } } },
      { code: -32603, message: 'Unrecognized chain ID "0x7a6a". Try adding the chain first.' },
    ]) {
      wallet.setChain(31337)
      await host.expectState(`connected ${wallet.address} 31337`)
      const from = wallet.calls.length
      wallet.override('wallet_switchEthereumChain', () => {
        wallet.override('wallet_switchEthereumChain')
        return failure(fields)()
      })
      await pickLocalTwo(page, host)
      await host.expectState(`connected ${wallet.address} 31338`)
      await expect(host.dialog).toBeHidden()
      expect(wallet.calls.slice(from).join(' ')).toMatch(
        /switchEthereumChain wallet_addEthereumChain.* wallet_switchEthereumChain eth_chainId/,
      )
    }
    expect(wallet.prompts[1].params).toMatchObject({
      chainId: '0x7a6a',
      chainName: 'Local Two',
      nativeCurrency: { symbol: 'TWO' },
    })
  })

  test('keeps the old network when the chain is added and the switch refused', async ({
    page,
    host,
  }) => {
    const wallet = await host.wallet({ networks: host.networks.slice(0, 1) })
    await host.open()
    await host.connect(wallet)
    wallet.answerNext('approve')
    wallet.answerNext('reject')
    await pickLocalTwo(page, host)
    await expect(host.dialog).toContainText('Switch declined. You are still on Local One.')
    await expect(host.dialog.getByRole('heading', { name: 'Networks' })).toBeVisible()
    await host.expectState(`connected ${wallet.address} 31337`)
  })

  test('does not believe a wallet that says it switched and did not', async ({ page, host }) => {
    const wallet = await host.wallet()
    wallet.override('wallet_switchEthereumChain', () => null)
    await page.clock.install()
    await host.open()
    await host.connect(wallet)
    await pickLocalTwo(page, host)
    await host.skipUntil(host.dialog, 'Your wallet did not switch.')
    await host.expectState(`connected ${wallet.address} 31337`)
  })

  test('refuses to send after the wallet changed network in silence', async ({ page, host }) => {
    const wallet = await host.wallet()
    await host.open()
    await host.connect(wallet)
    wallet.setChain(31338, { emit: false })
    const code = await page.evaluate(
      (to) => latchkey.sendTransaction({ to, value: 1n }).catch((error) => error.code),
      wallet.address,
    )
    expect(code).toBe('WRONG_NETWORK')
    expect(wallet.calls).not.toContain('eth_sendTransaction')
    await host.expectState(`connected ${wallet.address} 31338`)
  })

  test('shows one row for a wallet that announces twice and is window.ethereum', async ({
    host,
  }) => {
    await host.wallet({ presence: { announcements: 2, windowEthereum: true } })
    await host.open({ wagmi: { connectors: ['injected', 'absent'] } })
    await host.button.click()
    await expect(host.rows).toHaveText([/Test Wallet/])
  })

  test('talks only to the chosen wallet when another owns window.ethereum', async ({
    page,
    host,
  }) => {
    const a = await host.wallet({ name: 'A Wallet' })
    const b = await host.wallet({
      accounts: [2],
      presence: { announcements: 0, windowEthereum: true },
    })
    await host.open()
    await host.button.click()
    await expect(host.rows).toHaveText([/A Wallet/, /Browser wallet/])
    await host.rows.first().click()
    await page.getByRole('button', { name: 'Sign', exact: true }).click()
    await expect(page.getByTestId('sign')).toContainText('success')
    await host.expectState(`connected ${a.address} 31337`)
    expect(b.calls).toEqual([])
  })

  test('connects and disconnects a provider that bends the standard', async ({ page, host }) => {
    const wallet = await host.wallet({ presence: { withoutEvents: true } })
    let shared = false
    wallet.override('wallet_requestPermissions', failure({ code: -32601 }))
    wallet.override('wallet_revokePermissions', never)
    wallet.override('eth_chainId', () => 31337)
    wallet.override('eth_accounts', () => (shared ? [wallet.address.toLowerCase()] : null))
    wallet.override('eth_requestAccounts', () => {
      shared = true
      return wallet.address.toLowerCase()
    })
    await host.open()
    await host.connect(wallet)
    await page.reload()
    await host.expectState(`connected ${wallet.address} 31337`)
    await host.button.click()
    await host.dialog.getByRole('button', { name: 'Disconnect' }).click()
    await host.expectState('disconnected')
  })

  test('asks to leave a network that the app does not list, and sends nothing there', async ({
    page,
    host,
  }) => {
    const wallet = await host.wallet()
    await host.open()
    await host.connect(wallet)
    wallet.setChain(777)
    await expect(host.dialog.getByRole('heading', { name: 'Wrong network' })).toBeVisible()
    await expect(page.getByTestId('network')).toHaveText('Unknown Network')
    const code = await page.evaluate(
      (to) => latchkey.sendTransaction({ to, value: 1n }).catch((error) => error.code),
      wallet.address,
    )
    expect(code).toBe('WRONG_NETWORK')
    await host.dialog.getByRole('button', { name: 'Local Two' }).click()
    await host.expectState(`connected ${wallet.address} 31338`)
    await expect(host.dialog).toBeHidden()
  })
})
