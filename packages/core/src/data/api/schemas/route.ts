import type * as z from 'zod/mini'

/** One gateway route. The client, the server and the OpenAPI document all read this. */
export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE'
  /** With `:name` for each of `params`. */
  readonly path: string
  readonly summary: string
  readonly params?: z.ZodMiniObject
  /** Without `projectId`, which every call carries. */
  readonly query?: z.ZodMiniObject
  readonly body?: z.ZodMiniType
  /** Absent where the answer is not JSON. */
  readonly response?: z.ZodMiniType
}

export type RouteResponse<R extends Route> = z.output<NonNullable<R['response']>>

/* @__NO_SIDE_EFFECTS__ */
export function defineRoute<const R extends Route>(route: R): R {
  return route
}
