/** Apart from the sign-in view's strings, which load with that view. */
export const signInToasts = {
  'signIn.authenticating': 'Authenticating...',
  'signIn.startFailed': 'A problem occurred while trying to initialize authentication',
}
