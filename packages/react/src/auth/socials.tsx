import type { AuthState } from '@latchkey/core'
import { Button, Icon, List, Logo, Row } from '@latchkey/ui'
import { Ellipsis, FingerprintPattern } from 'lucide'
import type { ReactElement } from 'react'
import { useNavigation } from '../hooks/use-controls.ts'
import { View } from '../modal/view.tsx'
import { useAuthText } from './use-auth-text.ts'
import { useEmbeddedWallet } from './use-embedded-wallet.ts'

const order = ['google', 'x', 'farcaster', 'discord', 'apple', 'github', 'facebook']
const tiles = 3

function useSocials(): { socials: AuthState['methods']; choose(provider: string): void } {
  const navigation = useNavigation()
  const { auth, methods } = useEmbeddedWallet()
  return {
    // A team's own provider is not in the list, and so comes first.
    socials: methods
      .filter(({ id }) => id !== 'email')
      .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id)),
    choose(provider) {
      // The outcome shows in the next view, through the state.
      auth?.connectSocial({ provider }).catch(() => {})
      navigation.push({
        view: provider === 'farcaster' ? 'ConnectingFarcaster' : 'ConnectingSocial',
      })
    },
  }
}

export function SocialTiles({ disabled }: { disabled: boolean }): ReactElement {
  const navigation = useNavigation()
  const { t } = useAuthText()
  const { socials, choose } = useSocials()
  const { passkeyLogin } = useEmbeddedWallet()
  const roomy = socials.length + (passkeyLogin ? 1 : 0) < tiles
  return (
    <ul className="lk-socials" aria-label={t('auth.socials')}>
      {socials.slice(0, tiles).map(({ id, name }) => {
        const label = t('auth.with', { provider: name })
        return (
          <li key={id}>
            <Button aria-label={label} title={label} disabled={disabled} onClick={() => choose(id)}>
              <Logo kind="login" name={name} size="small" />
              {/* Where room is short, a well-known mark speaks for itself. */}
              {(roomy || !order.includes(id)) && <bdi>{name}</bdi>}
            </Button>
          </li>
        )
      })}
      {passkeyLogin && (
        <li>
          <Button
            aria-label={t('auth.withPasskey')}
            title={t('auth.withPasskey')}
            disabled={disabled}
            onClick={() => choose('passkey')}
          >
            <Icon of={FingerprintPattern} />
            {socials.length < 2 && t(socials.length ? 'auth.passkey' : 'auth.withPasskey')}
          </Button>
        </li>
      )}
      {socials.length > tiles && (
        <li>
          <Button
            aria-label={t('auth.more')}
            title={t('auth.more')}
            disabled={disabled}
            onClick={() => navigation.push({ view: 'ConnectSocials' })}
          >
            <Icon of={Ellipsis} />
          </Button>
        </li>
      )}
    </ul>
  )
}

export function ConnectSocials(): ReactElement {
  const { t } = useAuthText()
  const { socials, choose } = useSocials()
  return (
    <View title={t('auth.more')}>
      <List label={t('auth.socials')}>
        {socials.map(({ id, name }) => (
          <Row
            key={id}
            start={<Logo kind="login" name={name} />}
            title={t('auth.with', { provider: name })}
            onClick={() => choose(id)}
          />
        ))}
      </List>
    </View>
  )
}
