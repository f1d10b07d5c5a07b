export { serverSignIn } from '@latchkey/siwx/client'
