import { setTimeout as sleep } from 'node:timers/promises'
import { BadStatus } from '../outbound/fetch-public.ts'
import { getJson } from '../outbound/get-json.ts'

/** Free plans count requests by the second, so these reach into the next two. */
const pausesMs = [300, 800, 1_100]

/** `getJson` for an index that throttles: a 429 is tried again. */
export const getIndexed: typeof getJson = async (...request) => {
  for (const pause of pausesMs)
    try {
      return await getJson(...request)
    } catch (error) {
      if (!(error instanceof BadStatus && error.status === 429)) throw error
      await sleep(pause)
    }
  return getJson(...request)
}
