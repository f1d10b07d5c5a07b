import { defineConfig } from '@playwright/test'
import { findChromium, isolationArgs } from '../scripts/chromium.mjs'

export default defineConfig({
  testMatch: '**/*.spec.ts',
  outputDir: '../test-results',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  retries: 0,
  // These bound a hang; no test measures speed.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: process.env.CI ? 'dot' : 'list',
  // Node runs the workspace's TypeScript itself.
  build: { external: ['**/packages/**', '**/apps/**', '**/scripts/**'] },
  use: {
    locale: 'en-US',
    // Each click would wait for the modal to stop moving. Tests of motion turn it on again.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: isolationArgs },
  },
})
