import { useModalControls, useNavigation } from '../hooks/use-controls.ts'
import { useLatchkey } from '../provider/context.ts'

/** Leaves a finished errand: back to the payment that it was for, or else to the account. */
export function useFinish(): () => void {
  const { getState } = useLatchkey()
  const navigation = useNavigation()
  const modal = useModalControls()
  return () => {
    const payment = getState().navigation.stack.findIndex(({ view }) => view === 'Pay')
    if (payment < 0) navigation.reset(modal.home())
    else navigation.backTo(payment)
  }
}
