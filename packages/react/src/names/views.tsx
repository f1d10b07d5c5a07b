import type { LatchkeyError } from '@latchkey/core'
import type { Views } from '@latchkey/core/internal'
import { modalMessages } from '@latchkey/core/messages/modal'
import { nameMessages } from '@latchkey/core/messages/names'
import { Button, Field, Glyph, Icon, List, Notice, Row, Spinner, Status, Tag } from '@latchkey/ui'
import { AtSign } from 'lucide'
import type { FormEvent, ReactElement } from 'react'
import { useCopy } from '../modal/use-copy.ts'
import { useFinish } from '../modal/use-finish.ts'
import { View } from '../modal/view.tsx'
import { useLatchkey } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { nameDraft } from './draft.ts'
import { useNameSuggestions } from './use-names.ts'
import { useOwnName } from './use-own-name.ts'

const messages = { ...modalMessages, ...nameMessages }

const failures: Partial<Record<LatchkeyError['code'], keyof typeof nameMessages>> = {
  NAME_TAKEN: 'names.lost',
  NAME_INVALID: 'names.invalid',
  USER_REJECTED: 'names.declined',
  NOT_CONNECTED: 'names.needsEmbedded',
}

export function RegisterAccountName(): ReactElement {
  const t = useTranslate(messages)
  const draft = nameDraft(useLatchkey())
  const { text, name: asked, loading, error } = useStore(draft)
  const lookup = useNameSuggestions({ name: text })
  const lost = error?.code === 'NAME_TAKEN' && asked
  const [own, ...others] = lookup.suggestions ?? []
  const held = useOwnName()
  const mine = held?.name === own?.name ? held : undefined
  const free = own && (mine || !own.registered) && own.name !== lost ? own.name : undefined
  const invalid = lookup.error?.code === 'NAME_INVALID' || lookup.error?.code === 'NAME_REFUSED'
  const say = (failure: LatchkeyError, fallback: keyof typeof nameMessages): string =>
    failure.code === 'NAME_REFUSED'
      ? failure.message
      : t(failures[failure.code] ?? fallback, { name: asked })

  function submit(event: FormEvent): void {
    event.preventDefault()
    // Registering again replaces the text records.
    if (free) draft.register(free, mine?.attributes)
  }

  return (
    <View title={t('names.title')}>
      <form className="lk-form" noValidate onSubmit={submit}>
        <Field
          label={t('names.label')}
          data-autofocus
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          dir="ltr"
          value={text}
          onChange={(event) => draft.edit(event.target.value)}
          start={<Icon of={AtSign} />}
          end={
            <span role="status">
              {lookup.isLoading && <Spinner />}
              {own && (
                <Tag tone={free ? 'success' : 'danger'}>
                  {t(mine ? 'names.yours' : free ? 'names.free' : 'names.taken')}
                </Tag>
              )}
            </span>
          }
          hint={t('names.hint')}
          error={invalid && lookup.error && say(lookup.error, 'names.invalid')}
        />
        {own && !free && (
          <List label={t('names.suggestions')}>
            {others.map(({ name }) => (
              <Row
                key={name}
                title={<bdi>{name}</bdi>}
                end={<Tag tone="success">{t('names.free')}</Tag>}
                onClick={() => draft.edit(name.split('.')[0] ?? '')}
              />
            ))}
          </List>
        )}
        {error && <Notice tone="error">{say(error, 'names.registerFailed')}</Notice>}
        {lookup.error && !invalid ? (
          <>
            <Notice tone="error">{t('names.suggestFailed')}</Notice>
            <Button onClick={lookup.refetch}>{t('modal.retry')}</Button>
          </>
        ) : (
          <Button type="submit" variant="primary" disabled={!free && !loading} busy={loading}>
            {loading ? t('names.signing') : t('names.register', { name: free ?? '' })}
          </Button>
        )}
        {loading && (
          <Button variant="quiet" onClick={() => draft.edit(text)}>
            {t('modal.cancel')}
          </Button>
        )}
      </form>
    </View>
  )
}

export function RegisterAccountNameSuccess({
  name,
}: Views['RegisterAccountNameSuccess']): ReactElement {
  const t = useTranslate(messages)
  const copy = useCopy()
  return (
    <View title={t('names.title')}>
      <Status
        state="success"
        figure={
          <Glyph size="large">
            <Icon of={AtSign} />
          </Glyph>
        }
        heading={t('names.registered')}
      >
        {t('names.registered.detail', { name })}
      </Status>
      <Button onClick={() => copy(name)}>{t('names.copy')}</Button>
      <Button variant="primary" onClick={useFinish()}>
        {t('names.done')}
      </Button>
    </View>
  )
}
