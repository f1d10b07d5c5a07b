export { type MountOptions, mountLatchkey } from './mount.tsx'
