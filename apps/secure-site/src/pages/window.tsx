import { lazy, type ReactElement, Suspense, use } from 'react'
import { createRoot } from 'react-dom/client'
import { messages } from '../messages/index.ts'
import { api, readTask } from './api.ts'
import { Approval } from './approval/approval.tsx'
import { EnrolmentLink, RevokeLink } from './login/links.tsx'
import { Logo } from './parts/brand.tsx'
import { Screen, Spinner, Waiting } from './parts/screen.tsx'
import { useLoad } from './parts/work.ts'
import { Project, Prove, toChoices } from './prove/prove.tsx'
import './styles.css'

const Account = lazy(async () => ({ default: (await import('./account/account.tsx')).Account }))
const Login = lazy(async () => ({ default: (await import('./login/login.tsx')).Login }))

const PasskeyOffer = lazy(async () => ({
  default: (await import('./login/passkey-offer.tsx')).PasskeyOffer,
}))

function Task(): ReactElement {
  const { login, request, link, revoke } = readTask()
  if (login) return <Login id={login} />
  if (link) return <EnrolmentLink link={link} />
  if (revoke) return <RevokeLink link={revoke} />
  if (!request) return <Account />
  const text = messages.signIn
  return (
    <Approval
      id={request}
      afterwards={({ userId }, approved) =>
        approved && 'PublicKeyCredential' in window && <PasskeyOffer user={userId} />
      }
      enrol={({ factors }, reject) => (
        <Screen title={text.verifyTitle} detail={text.verifyDetail}>
          {factors.email && <p>{text.verifyByLink}</p>}
          {/* The approval watches the request, and so sees the enrolment for itself. */}
          <Prove
            {...toChoices(factors)}
            purpose={{ type: 'signIn', request }}
            onProved={() => {}}
          />
          <button type="button" className="quiet" onClick={reject}>
            {messages.common.cancel}
          </button>
        </Screen>
      )}
    />
  )
}

function Page(): ReactElement {
  const project = useLoad(() => api('window/project', {}))
  const fallback = use(Project)
  // An approval has its own reads to get on with, and needs the project only for its heading.
  if (!project.value && (project.error || !readTask().request)) return <Waiting on={project} />
  const { name, logo } = project.value ?? fallback
  return (
    <Project value={project.value ?? fallback}>
      <p className="project">
        <Logo path={logo} />
        {name}
      </p>
      <Suspense fallback={<Spinner />}>
        <Task />
      </Suspense>
    </Project>
  )
}

// An opener can change the fragment, and must not swap the task under a button that is armed.
addEventListener('hashchange', () => location.reload())
createRoot(document.querySelector('main') as HTMLElement).render(<Page />)
