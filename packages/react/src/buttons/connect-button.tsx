import { shortenAddress } from '@latchkey/core'
import { Spinner } from '@latchkey/ui'
import type { ReactElement, ReactNode } from 'react'
import { useAccount } from '../hooks/use-account.ts'
import { useMustSwitch } from '../hooks/use-must-switch.ts'
import { useLazy } from '../modal/lazy.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useButtonText } from '../provider/use-button-text.ts'
import { avatar } from './load-avatar.ts'
import { Trigger, type TriggerProps } from './trigger.tsx'

/** The props of `ConnectButton`. It also takes those of a `<button>`. */
export interface ConnectButtonProps extends TriggerProps {
  /** Replaces "Connect wallet". */
  label?: string | undefined
  /** Shown before the account once there is one, such as `<ButtonBalance />` and `<ButtonNetwork />`. */
  children?: ReactNode
}

/** Reads "Connect wallet", and once connected shows the account. It stays one element, to keep focus. */
export function ConnectButton({ label, ...props }: ConnectButtonProps): ReactElement {
  const t = useButtonText()
  const { status, address } = useAccount(props)
  const profile = useLatchkeyState(({ profiles }) => profiles[address ?? ''])
  const mustSwitch = useMustSwitch(props)
  const { value: Avatar } = useLazy(status !== 'disconnected' && avatar)

  if (address)
    return (
      <Trigger variant={mustSwitch ? 'danger' : 'secondary'} {...props}>
        {props.children}
        {Avatar ? (
          <Avatar address={address} src={profile?.avatar} size="small" />
        ) : (
          <span className="lk-logo" data-shape="round" data-size="small" data-mark="loading" />
        )}
        <bdi translate="no">{profile?.name ?? shortenAddress(address)}</bdi>
        {mustSwitch && (
          <span className="lk-tag" data-tone="danger">
            {` ${t('button.wrongNetwork')}`}
          </span>
        )}
      </Trigger>
    )
  const waiting = status === 'connecting' || status === 'reconnecting'
  return (
    <Trigger variant={status === 'reconnecting' ? 'secondary' : 'primary'} {...props}>
      {waiting && <Spinner />}
      {/* Text that is alone in its element survives a page translator. */}
      <span>{waiting ? t(`button.${status}`) : (label ?? t('button.connect'))}</span>
    </Trigger>
  )
}

/** The connected half of `ConnectButton`: it draws nothing until there is an account. */
export function AccountButton(props: Omit<ConnectButtonProps, 'label'>): ReactElement | null {
  return useAccount(props).address ? <ConnectButton {...props} /> : null
}
