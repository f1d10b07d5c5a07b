import { createRoot } from 'react-dom/client'
import { messages } from '../messages/index.ts'
import { readTask } from './api.ts'
import { Approval } from './approval/approval.tsx'
import { Screen } from './parts/screen.tsx'
import './styles.css'

const root = document.querySelector('main') as HTMLElement
// Only browsers that have this can prove visibility, and frame-ancestors has vetted the parent.
const parentOrigin = location.ancestorOrigins?.[0]

// Until the request has loaded with the app's look, so that a dark modal gets no white flash.
document.documentElement.dataset.theme = readTask().theme === 'light' ? 'light' : 'dark'

/** Past this, the details scroll however much room there is. */
const tallestDetails = 400

/** Asks for the height that the card would like. It makes do with less, by scrolling its details. */
function askForRoom(): void {
  const { clientHeight = 0, scrollHeight = 0 } = root.querySelector('.details') ?? {}
  const wanted = Math.min(scrollHeight, tallestDetails) - clientHeight
  const height = Math.ceil(root.getBoundingClientRect().height + wanted)
  if (parentOrigin) parent.postMessage({ type: 'latchkey:height', height }, parentOrigin)
}

new ResizeObserver(askForRoom).observe(root)
// What is inside the details can grow while they keep their size.
new MutationObserver(askForRoom).observe(root, {
  subtree: true,
  childList: true,
  attributeFilter: ['open'],
})

createRoot(root).render(
  <Approval
    id={readTask().request ?? ''}
    enrol={() => (
      <Screen title={messages.signIn.verifyTitle} detail={messages.approval.needsWindow} />
    )}
  />,
)
