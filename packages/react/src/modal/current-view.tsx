import { buttonMessages } from '@latchkey/core/messages/buttons'
import { modalMessages } from '@latchkey/core/messages/modal'
import { Boundary, Button, Glyph, Icon, Spinner, Status } from '@latchkey/ui'
import { TriangleAlert, WifiOff } from 'lucide'
import { type ReactElement, useDeferredValue } from 'react'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useLazy } from './lazy.ts'
import { View } from './view.tsx'
import { viewOf } from './views.ts'

const messages = { ...modalMessages, ...buttonMessages }

/** In place of a view that threw. It says nothing of a request's outcome, which it cannot know. */
function Fault({ retry }: { retry(): void }): ReactElement {
  const t = useTranslate(messages)
  return (
    <View title={t('modal.loadFailed')}>
      <Status
        state="error"
        figure={
          <Glyph size="large">
            <Icon of={TriangleAlert} />
          </Glyph>
        }
        heading={t('modal.fault')}
      >
        {t('modal.faultDetail')}
      </Status>
      <Button variant="primary" onClick={retry}>
        {t('modal.retry')}
      </Button>
    </View>
  )
}

export function CurrentView(): ReactElement {
  const current = useLatchkeyState(({ navigation }) => navigation.stack.at(-1))
  const deferred = useDeferredValue(current)
  // A wallet that already trusts the app answers at once, and its waiting view is never drawn.
  const route = (current?.view === 'ConnectingExternal' ? deferred : current) ?? { view: 'Connect' }
  const t = useTranslate(messages)
  const { value: Loaded, failures, retry } = useLazy(viewOf(route.view))
  if (Loaded)
    return (
      <Boundary resetKey={route} fallback={(again) => <Fault retry={again} />}>
        <Loaded key={route.view} {...route.params} />
      </Boundary>
    )
  if (!failures)
    return (
      <View key="loading" title={t('modal.loading')}>
        <div className="lk-loading">
          <Spinner />
        </div>
      </View>
    )
  return (
    <View key="failed" title={t('modal.loadFailed')}>
      <Status
        state="error"
        figure={
          <Glyph size="large">
            <Icon of={WifiOff} />
          </Glyph>
        }
        heading={t('button.loadFailed')}
      />
      <Button variant="primary" onClick={failures > 1 ? () => location.reload() : retry}>
        {t(failures > 1 ? 'button.reload' : 'button.retry')}
      </Button>
    </View>
  )
}
