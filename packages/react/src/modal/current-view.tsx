import type { Route } from '@latchkey/core/internal'
import { buttonMessages } from '@latchkey/core/messages/buttons'
import { modalMessages } from '@latchkey/core/messages/modal'
import { Boundary, Button, Glyph, Icon, Spinner, Status } from '@latchkey/ui'
import { TriangleAlert } from 'lucide'
import { type ReactElement, useMemo } from 'react'
import { useTranslate } from '../provider/use-translate.ts'
import { useLazy } from './lazy.ts'
import { useShownNavigation } from './use-shown-navigation.ts'
import { View } from './view.tsx'
import { viewOf } from './views.ts'

const messages = { ...modalMessages, ...buttonMessages }

export function CurrentView(): ReactElement {
  const route = useShownNavigation().stack.at(-1) as Route
  const t = useTranslate(messages)
  const { value: Loaded, failures, retry } = useLazy(viewOf(route.view))
  const view = useMemo(
    () => Loaded && <Loaded key={route.view} {...route.params} />,
    [Loaded, route],
  )

  const trouble = (
    heading: string,
    action: string,
    onClick: () => void,
    detail?: string,
  ): ReactElement => (
    <View key="failed" title={t('modal.loadFailed')}>
      <Status
        state="error"
        figure={
          <Glyph size="large">
            <Icon of={TriangleAlert} />
          </Glyph>
        }
        heading={heading}
      >
        {detail}
      </Status>
      <Button variant="primary" onClick={onClick}>
        {action}
      </Button>
    </View>
  )

  if (view)
    return (
      <Boundary
        resetKey={route}
        // It says nothing of a request's outcome, which it cannot know.
        fallback={(again) =>
          trouble(t('modal.fault'), t('modal.retry'), again, t('modal.faultDetail'))
        }
      >
        {view}
      </Boundary>
    )
  if (failures > 1)
    return trouble(t('button.loadFailed'), t('button.reload'), () => location.reload())
  if (failures) return trouble(t('button.loadFailed'), t('button.retry'), retry)
  return (
    <View key="loading" title={t('modal.loading')}>
      <div className="lk-loading">
        <Spinner />
      </div>
    </View>
  )
}
