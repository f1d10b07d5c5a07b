import type { ReactElement, ReactNode } from 'react'
import type { Devnet } from './feature.ts'

interface Step {
  id: string
  title: string
  task: string
  /** The page of the manual that builds this. */
  guide: string
}

/** In the order of the guides. */
const steps: (Step & { services: string[] })[] = [
  {
    id: 'connect',
    title: 'Connect a wallet',
    task: 'Press the button at the top and choose the test wallet. Sign or send here, then press your address to see the account.',
    guide: 'guides/add-a-button.md',
    services: ['evm'],
  },
  {
    id: 'email',
    title: 'Log in by email',
    task: 'Disconnect, and type any email address instead. The code arrives in a local inbox.',
    guide: 'guides/add-email-login.md',
    services: ['embedded', 'smart'],
  },
  {
    id: 'users',
    title: 'Know your users',
    task: 'Ask the demo’s server who you are. A wallet proves it with a signature; an email user is asked nothing.',
    guide: 'guides/know-your-users.md',
    services: ['sign-in', 'users'],
  },
  {
    id: 'payment',
    title: 'Take a payment',
    task: 'Buy a brass key. Try reloading halfway: the shop still hears of it, and only once.',
    guide: 'guides/take-a-payment.md',
    services: ['pay'],
  },
  {
    id: 'more',
    title: 'Add phones and chains',
    task: 'The same modal pairs with a phone, and holds a wallet on each chain at once.',
    guide: 'multi-chain.md',
    services: ['walletconnect', 'solana', 'bitcoin'],
  },
]

const lastStep: Step = {
  id: 'yours',
  title: 'Make it yours',
  task: 'Change the look and the features, and copy the code that goes with them.',
  guide: 'guides/go-to-production.md',
}

/** The running services' panels, step by step. `children` are the last step's. */
export function Tour({
  parts,
  children,
}: Pick<Devnet, 'parts'> & { children: ReactNode }): ReactElement {
  const panelsOf = (name: string): ReactElement[] => {
    const Panels = parts.find((part) => part.name === name)?.Panels
    return Panels ? [<Panels key={name} />] : []
  }
  const shown = [
    ...steps
      .map((step) => ({ ...step, panels: step.services.flatMap(panelsOf) }))
      .filter(({ panels }) => panels.length),
    { ...lastStep, panels: children },
  ]
  return (
    <>
      <nav aria-label="Steps">
        <ol className="path">
          {shown.map(({ id, title }, index) => (
            <li key={id}>
              <a href={`#${id}`}>
                {index + 1}. {title}
              </a>
            </li>
          ))}
        </ol>
      </nav>
      {shown.map(({ id, title, task, guide, panels }, index) => (
        <section key={id} id={id} className="step">
          <header className="intro">
            <p className="number">
              Step {index + 1} of {shown.length}
            </p>
            <h2>{title}</h2>
            <p>{task}</p>
            <p>
              <code>docs/{guide}</code>
            </p>
          </header>
          <div className="panels">{panels}</div>
        </section>
      ))}
    </>
  )
}
