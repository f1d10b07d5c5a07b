import { remoteFeatures } from '@latchkey/core/api'
import { useEffect } from 'react'
import { useLatchkey } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'

/** What the gateway offers the project; `undefined` until it has said, and without a gateway. */
export function useRemoteFlags(): Readonly<Record<string, boolean>> | undefined {
  const remote = remoteFeatures(useLatchkey())
  useEffect(() => void remote.load(), [remote])
  return useStore(remote).flags
}
