import { findKnownContracts, type KnownContracts } from '../known-contracts.ts'
import type { SourceContext, Token } from '../source.ts'
import { type Contracts, createContracts } from './contracts.ts'
import { createLogSearch, type SearchLogs } from './log-search.ts'
import { createTracer, type Tracer } from './traces.ts'

/** One chain's nodes, with what has been learnt about them. */
export interface Node {
  chain: SourceContext['chain']
  native: Token
  known: KnownContracts
  contracts: Contracts
  searchLogs: SearchLogs
  tracer: Tracer
}

export function createNode(context: SourceContext): Node {
  return {
    chain: context.chain,
    native: context.chain.nativeCurrency,
    known: findKnownContracts(context.chain),
    contracts: createContracts(context),
    searchLogs: createLogSearch(context),
    tracer: createTracer(context),
  }
}
