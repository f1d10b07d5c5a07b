import type { CaipAddress } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import { parseCaipAddress } from '../../base/parse-caip.ts'
import type { StorageRecord } from '../../base/storage/storage.ts'
import { bounded } from '../../base/wait.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { accountCache, cacheTime, type Reading, type Shelf } from './cache.ts'

export interface NativeBalance {
  /** Unless it is `ready`, `value` is zero and must not be shown as fact. */
  readonly status: 'loading' | 'ready' | 'unavailable'
  /** Base units. */
  readonly value: bigint
  readonly symbol: string
  readonly decimals: number
}

const cacheSize = 20

type Cache = [address: string, value: string, time: number][]

const cacheRecord: StorageRecord<Cache> = {
  name: 'native-balances',
  version: 1,
  parse: (data) =>
    (data as Cache).filter(
      ([, value, time]) =>
        /^\d+$/.test(value) && time <= Date.now() && Date.now() - time < cacheTime,
    ),
}

/** The one figure for an account's currency. The list of its tokens shows this one too. */
export const nativeBalances: (client: Latchkey) => Shelf<NativeBalance> =
  /* @__PURE__ */ defineFeature(({ config, networks, storage, logger }, { client }) => {
    function balance(key: CaipAddress, status: NativeBalance['status'], value = 0n): NativeBalance {
      const shown = shelf.get()[key]
      if (shown?.status === status && shown.value === value) return shown
      const { symbol, decimals } = networks.describe(parseCaipAddress(key).networkId).nativeCurrency
      return { status, value, symbol, decimals }
    }

    async function read({ key, signal, show }: Reading<NativeBalance>): Promise<boolean> {
      const { namespace, networkId, address } = parseCaipAddress(key)
      if (!shelf.get()[key]) show(balance(key, 'loading'))
      try {
        const network = networks.find(networkId)
        const answer =
          network && config.adapters.get(namespace)?.getBalance?.({ address, network, signal })
        if (!answer) throw new LatchkeyError('UNSUPPORTED', 'The network is not supported')
        const value = await bounded(answer, { signal, timeout: cacheTime })
        const others = storage.read(cacheRecord)?.filter(([other]) => other !== key) ?? []
        if (show(balance(key, 'ready', value)))
          storage.write(cacheRecord, [
            [key, `${value}`, Date.now()],
            ...others.slice(0, cacheSize - 1),
          ])
        return true
      } catch (error) {
        logger.log('warn', `No balance on ${networkId}: ${(error as LatchkeyError).code}`)
        show(balance(key, 'unavailable'))
        return false
      }
    }

    const shelf: Shelf<NativeBalance> = accountCache(client).shelf({
      read,
      restore(key) {
        const stored = storage.read(cacheRecord)?.find(([other]) => other === key)
        return stored && { value: balance(key, 'ready', BigInt(stored[1])), time: stored[2] }
      },
    })
    return shelf
  })
