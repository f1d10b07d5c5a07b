import { startBroker } from '@latchkey/frame/site/broker'

/** What the approval frame starts with. The build fills it in. */
declare const APPROVAL_FILES: string[]

let fetched = false

startBroker({
  // The two frames share a cache, so the first approval then waits for no code.
  onApprovesInFrame() {
    if (fetched) return
    fetched = true
    for (const path of APPROVAL_FILES)
      fetch(path, { priority: 'low' })
        .then((response) => response.blob())
        .catch(() => {})
  },
})
