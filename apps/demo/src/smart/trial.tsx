import { useAccount, useSmartAccount } from '@latchkey/react'
import type { ReactElement } from 'react'
import type { Hex } from 'viem'
import { Batch } from './batch.tsx'
import { Session } from './session.tsx'

export default function Trial({ token }: { token: Hex }): ReactElement {
  const { address } = useAccount({ namespace: 'eip155' })
  const smart = useSmartAccount().data?.address === address
  return (
    <>
      <Batch token={token} />
      {smart && <Session token={token} />}
    </>
  )
}
