/**
 * False where a bundler builds for production (see `imports` in package.json). It then drops the checks
 * for mistakes in an app's own code, which have shown on the first run in development.
 */
export const development: boolean = true
