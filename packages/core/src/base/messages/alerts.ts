export const alertMessages = {
  'alert.networkNotFound': 'Network Not Found',
  'alert.networkNotFound.detail': 'The network is missing from the configured networks list.',
  'alert.invalidConfiguration': 'Invalid App Configuration',
  'alert.invalidConfiguration.detail':
    'This origin is not on the project’s allowlist. Add it to the project’s origins.',
  'alert.embeddedWalletUnreachable': 'Network Error - Could not load embedded wallet',
  'alert.embeddedWalletUnreachable.detail':
    'The secure site did not load. Check its URL and the connection.',
  'alert.embeddedWalletTimeout': 'Embedded Wallet Request Timed Out',
  'alert.embeddedWalletTimeout.detail': 'The secure site did not answer in time. Try again.',
  'alert.sessionExpired': 'Session Expired',
  'alert.sessionExpired.detail':
    'The login has ended, or its token is not yet valid. Check this device’s clock, then reconnect.',
  'alert.invalidProjectId': 'Invalid Project ID',
  'alert.invalidProjectId.detail': 'The server does not know this project id. Check its spelling.',
  'alert.missingProjectId': 'Project ID Not Configured',
  'alert.missingProjectId.detail': 'Pass `projectId` beside the service that needs it.',
}
