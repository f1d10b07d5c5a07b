import type { Field } from '@latchkey/frame/site/review'
import type { ReactElement } from 'react'
import { reveal } from '../parts/format.ts'

export function Fields({ fields }: { fields: readonly Field[] }): ReactElement {
  return (
    <dl className="fields">
      {fields.map(({ name, value }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{typeof value === 'string' ? reveal(value) : <Fields fields={value} />}</dd>
        </div>
      ))}
    </dl>
  )
}
