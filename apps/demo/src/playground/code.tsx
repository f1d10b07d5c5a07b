import { type ReactElement, useState } from 'react'
import type { DemoParts } from '../feature.ts'
import { Panel } from '../panel.tsx'
import { type Settings, toOptions } from './settings.ts'

function literal(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`
  if (typeof value !== 'object' || !value) return String(value)
  const entries = Object.entries(value).map(
    ([key, item]) => `${/^\w+$/.test(key) ? key : `'${key}'`}: ${literal(item)}`,
  )
  return `{ ${entries.join(', ')} }`
}

function writeCode(parts: DemoParts[], settings: Settings): string {
  const all = (key: keyof NonNullable<DemoParts['code']>): string[] =>
    parts.flatMap((part) => part.code?.[key] ?? [])
  const component = settings.inline ? 'InlineModal' : 'ConnectButton'
  const options = [
    "metadata: { name: 'My app', url: 'https://app.example' }",
    ...(['networks', 'adapters', 'connectors'] as const).flatMap((key) =>
      all(key).length ? `${key}: [${all(key).join(', ')}]` : [],
    ),
    ...all('options'),
    ...Object.entries(toOptions(settings)).map(([key, value]) => `${key}: ${literal(value)}`),
  ]
  return [
    "import { createLatchkey } from '@latchkey/core'",
    `import { ${all('networks').join(', ')} } from '@latchkey/core/networks'`,
    `import { ${component}, LatchkeyProvider } from '@latchkey/react'`,
    "import '@latchkey/react/styles.css'",
    ...all('imports'),
    '',
    'const latchkey = createLatchkey({',
    ...options.map((line) => `  ${line},`),
    '})',
    '',
    'export const App = () => (',
    '  <LatchkeyProvider client={latchkey}>',
    `    <${component} />`,
    '  </LatchkeyProvider>',
    ')',
  ].join('\n')
}

export function Code({
  parts,
  settings,
}: {
  parts: DemoParts[]
  settings: Settings
}): ReactElement {
  const code = writeCode(parts, settings)
  const [copied, setCopied] = useState<string>()
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(code).then(
      () => setCopied(code),
      () => {},
    )
  return (
    <Panel title="The code for these options" wide>
      <pre>
        <code>
          {code
            .split(/('[^'\n]*')/)
            .map((text, index) => (index % 2 ? <em key={index}>{text}</em> : text))}
        </code>
      </pre>
      <div className="actions">
        <button type="button" onClick={copy}>
          {copied === code ? 'Copied' : 'Copy code'}
        </button>
      </div>
    </Panel>
  )
}
