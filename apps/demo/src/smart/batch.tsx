import { TransactionPreview, usePreview, useSendCalls } from '@latchkey/react'
import { type ReactElement, useMemo } from 'react'
import { encodeFunctionData, erc20Abi, type Hex, parseEther } from 'viem'
import { Outcome } from '../panel.tsx'

export const shop = '0xa0Ee7A142d267C1f36714E4a8F75612F20a79720'

export function brassCall(
  token: Hex,
  functionName: 'approve' | 'transfer',
  amount: string,
): { to: Hex; data: Hex } {
  const args = [shop, parseEther(amount)] as const
  return { to: token, data: encodeFunctionData({ abi: erc20Abi, functionName, args }) }
}

const modes = {
  atomic: 'This wallet sends both as one.',
  sequential: 'This wallet cannot batch, so it asks twice.',
}

export function Batch({ token }: { token: Hex }): ReactElement {
  const batch = useMemo(
    () => ({ calls: [brassCall(token, 'approve', '5'), brassCall(token, 'transfer', '2')] }),
    [token],
  )
  const preview = usePreview(batch)
  const action = useSendCalls()
  return (
    <>
      <TransactionPreview preview={preview} />
      {action.mode && <p>{modes[action.mode]}</p>}
      <div className="actions">
        <button
          type="button"
          disabled={action.status === 'pending'}
          onClick={() => action.sendCalls(batch)}
        >
          Approve and transfer
        </button>
      </div>
      <Outcome action={action}>
        Sent in <code>{action.data?.hashes.join(' ')}</code>
      </Outcome>
    </>
  )
}
