import { hasCode } from '@latchkey/frame/schema'
import { poll } from '@latchkey/frame/site/broker'
import { prepareRequest } from '@latchkey/frame/site/review'
import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react'
import { messages } from '../../messages/index.ts'
import { type Answer, api } from '../api.ts'
import { useLook } from '../parts/asker.ts'
import { reveal } from '../parts/format.ts'
import { Finished, Problem, Screen, Waiting } from '../parts/screen.tsx'
import { untilArrived, useLoad } from '../parts/work.ts'
import { smartServices } from '../smart/services.ts'
import { Card, type Readable } from './card.tsx'

type Read = Answer<'request/read'>

interface Props {
  id: string
  /** What a browser that is not enrolled sees. */
  enrol(read: Extract<Read, { enrolled: false }>, reject: () => void): ReactNode
  /** Takes the place of the last screen, which closes the window. */
  afterwards?(read: Readable, approved: boolean): ReactNode
}

const text = messages.approval
const refusals = [
  'INVALID_INPUT',
  'METHOD_NOT_ALLOWED',
  'NOTHING_TO_MOVE',
  'UNSUPPORTED',
  'UNSUPPORTED_CHAIN',
] as const

function Prepare(
  props: Omit<ComponentProps<typeof Card>, 'prepared'> & { reject(): void },
): ReactElement {
  const { id, read, answer, reject } = props
  const prepared = useLoad(() =>
    prepareRequest(read.request, {
      networkId: read.network.id,
      addresses: read.addresses,
      origin: read.asker.origin,
      findContract: async (address) => (await api('request/contract', { id, address })).contract,
      idleVersion: read.idleVersion,
      smart: read.smart && smartServices(id, read.smart),
      rpc: async (method, params) => (await api('request/rpc', { id, method, params })).result,
    }).catch(async (error) => {
      // What can never be approved goes straight back to the app, with the reason.
      if (hasCode(error, ...refusals)) {
        const refusal = {
          id,
          code: error.failure.code as (typeof refusals)[number],
          message: error.message.slice(0, 500),
        }
        await answer(
          () => api('request/refuse', refusal).then(() => Promise.reject(error)),
          text.refused,
        )
      }
      throw error
    }),
  )
  if (prepared.value) return <Card {...props} prepared={prepared.value} />
  return (
    <>
      <Waiting on={prepared} />
      {Boolean(prepared.error) && (
        <button type="button" className="quiet" onClick={reject}>
          {text.reject}
        </button>
      )}
    </>
  )
}

function Answering({ id, read, enrol, afterwards }: Props & { read: Read }): ReactNode {
  // A request of the account page's own keeps the look that the page has.
  useLook(read.asker.origin === location.origin ? undefined : read.asker.look)
  const [progress, setProgress] = useState<{
    working?: boolean
    outcome?: string
    error?: unknown
  }>({})

  async function answer(work: () => Promise<unknown>, outcome: string): Promise<void> {
    setProgress({ working: true })
    try {
      await work()
      setProgress({ outcome })
    } catch (error) {
      setProgress({ error })
      throw error
    }
  }
  const reject = (): void =>
    void answer(() => api('request/refuse', { id, code: 'REJECTED' }), text.rejected).catch(
      () => {},
    )

  const { working, outcome, error } = progress
  if (outcome)
    return (
      (read.enrolled && afterwards?.(read, outcome === text.approved)) || (
        <Finished title={outcome} />
      )
    )
  if (hasCode(error, 'RPC_ERROR', 'ABORTED', ...refusals))
    return (
      <Screen title={text.refused}>
        <Problem error={error} />
        {error.failure.message && <p className="muted">{reveal(error.failure.message)}</p>}
      </Screen>
    )
  // Signed, with no answer under way here: this page was reloaded, and must not sign a second time.
  if (!working && read.state !== 'pending' && !(error && read.state === 'signed'))
    return <Finished title={text.settled} />
  return read.enrolled ? (
    <Prepare id={id} read={read} answer={answer} reject={reject} />
  ) : (
    enrol(read, reject)
  )
}

export function Approval(props: Props): ReactElement {
  const [read, setRead] = useState<Read>()
  // Watched throughout: an emailed link may enrol this browser, and the app may withdraw.
  const watching = useLoad(async (signal) => {
    const ask = (): Promise<Read> => api('request/read', { id: props.id })
    setRead(await untilArrived(ask, signal))
    await poll(async () => {
      const next = await ask()
      setRead(next)
      return next.state === 'pending' || next.state === 'signed' ? undefined : true
    }, signal)
  })
  return read && !watching.error ? <Answering {...props} read={read} /> : <Waiting on={watching} />
}
