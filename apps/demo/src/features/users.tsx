import type { WebhookEvent } from '@latchkey/siwx/webhooks'
import { type ReactElement, useState } from 'react'
import type { DemoFeature } from '../feature.ts'
import { Panel } from '../panel.tsx'

function WebhooksPanel(): ReactElement {
  const [events, setEvents] = useState<WebhookEvent[] | 'failed'>()
  const read = (): Promise<void> =>
    fetch('/api/webhooks')
      .then((response) => response.json())
      .then(setEvents, () => setEvents('failed'))

  return (
    <Panel title="Webhooks" note="The secure site tells the demo’s server what its email users do.">
      <div className="actions">
        <button type="button" onClick={read}>
          Show what the server heard
        </button>
      </div>
      <output data-testid="webhooks">
        {events === 'failed' && 'The server is down.'}
        {Array.isArray(events) && !events.length && 'Nothing yet. Log in with an email.'}
        {Array.isArray(events) &&
          events.map(({ id, type, data }) => (
            <div key={id}>
              <code>{type}</code> {data.user.email}
            </div>
          ))}
      </output>
    </Panel>
  )
}

const users: DemoFeature = () => ({ Panels: WebhooksPanel })

export default users
