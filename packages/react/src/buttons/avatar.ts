export { Avatar } from '@latchkey/ui'
