/** In `sessionStorage` while this tab waits for an emailed link, so that a reload waits on. */
export const awaitedLinkKey = 'latchkey:v1:awaited-link'
