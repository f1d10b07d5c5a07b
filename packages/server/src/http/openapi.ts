import { errorSchema, type Route } from '@latchkey/core/schemas'
import * as z from 'zod'

function toJsonSchema(
  schema: z.core.$ZodType,
  io: 'input' | 'output',
): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io, unrepresentable: 'any' })
  return rest
}

function describeParameters(place: string, schema: z.core.$ZodType | undefined): object[] {
  const { properties = {}, required = [] } = schema ? toJsonSchema(schema, 'input') : {}
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }))
}

const asJson = (schema: object): object => ({ 'application/json': { schema } })

function describeOperation(route: Route, guarded: boolean): object {
  return {
    summary: route.summary,
    security: guarded ? [{ project: [] }] : [],
    parameters: [
      ...describeParameters('path', route.params),
      ...describeParameters('query', route.query),
    ],
    requestBody:
      route.body || (route.method === 'POST' && !route.params)
        ? { content: asJson(route.body ? toJsonSchema(route.body, 'input') : {}) }
        : undefined,
    responses: {
      200: {
        description: 'Success',
        content: route.response ? asJson(toJsonSchema(route.response, 'input')) : { '*/*': {} },
      },
      default: { $ref: '#/components/responses/Error' },
    },
  }
}

/** An OpenAPI document of these routes. `scheme` says how a guarded one is let in. */
export function describeRoutes(api: {
  title: string
  url: string
  scheme: object
  routes: readonly { route: Route; guarded: boolean }[]
}): { openapi: string } & Record<string, unknown> {
  const paths: Record<string, object> = {}
  for (const { route, guarded } of api.routes) {
    const path = route.path.replace(/:(\w+)(\{[^}]*\})?/g, '{$1}')
    paths[path] = {
      ...paths[path],
      [route.method.toLowerCase()]: describeOperation(route, guarded),
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: api.title, version: '1' },
    servers: [{ url: api.url }],
    paths,
    components: {
      securitySchemes: { project: api.scheme },
      responses: {
        Error: { description: 'A failure', content: asJson(toJsonSchema(errorSchema, 'input')) },
      },
    },
  }
}
