import type { Namespace } from '../base/caip.ts'
import { refusal } from '../base/refusal.ts'
import type { Ledger } from '../contracts/ledger.ts'
import { defineFeature } from '../kernel/feature.ts'
import type { Latchkey } from '../kernel/latchkey.ts'

/** Loads each adapter's ledger once. It rejects with `UNSUPPORTED` where the adapter has none. */
export const ledgers: (client: Latchkey) => (namespace: Namespace) => Promise<Ledger> =
  /* @__PURE__ */ defineFeature(({ config }) => {
    const held: Partial<Record<Namespace, Ledger>> = {}
    return async (namespace) => {
      const ledger = held[namespace] ?? (await config.adapters.get(namespace)?.loadLedger?.())
      if (!ledger) throw refusal('UNSUPPORTED', 'unsupportedChain')
      held[namespace] ??= ledger
      return held[namespace]
    }
  })
