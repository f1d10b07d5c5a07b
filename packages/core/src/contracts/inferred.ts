// What a `const` ABI or `const` EIP-712 types say about a call. A value that the compiler knows only
// as `string`, `unknown` or a plain array is let through, and checked when the call is made.
import type {
  Abi,
  AbiFunction,
  AbiParametersToPrimitiveTypes,
  ExtractAbiFunctions,
  TypedData as KnownTypes,
  TypedDataToPrimitiveTypes,
} from 'abitype'
import type { ContractCall, TypedData } from './transactions.ts'

type Is<Given, Wanted> = string extends Given
  ? true
  : NonNullable<Given> extends Wanted
    ? true
    : false

type All<Results> = false extends Results ? false : true

type FitsList<
  Given extends readonly unknown[],
  Wanted extends readonly unknown[],
> = number extends Given['length']
  ? true
  : number extends Wanted['length']
    ? All<{ [K in keyof Given]: Fits<Given[K], Wanted[number]> }[number]>
    : Given['length'] extends Wanted['length']
      ? All<{ [K in keyof Given]: Fits<Given[K], Wanted[K & keyof Wanted]> }[number]>
      : false

type FitsRecord<Given, Wanted> = string extends keyof Given
  ? true
  : All<
      {
        [K in keyof Wanted]: K extends keyof Given ? Fits<Given[K], Wanted[K]> : false
      }[keyof Wanted]
    >

type Fits<Given, Wanted> = unknown extends Given | Wanted
  ? true
  : [Wanted] extends [bigint | number]
    ? Is<Given, bigint | number | `${number}`>
    : [Wanted] extends [string]
      ? Is<Given, Wanted>
      : [Wanted] extends [boolean]
        ? NonNullable<Given> extends boolean
          ? true
          : false
        : NonNullable<Given> extends infer List extends readonly unknown[]
          ? Wanted extends readonly unknown[]
            ? FitsList<List, Wanted>
            : true
          : FitsRecord<NonNullable<Given>, Wanted>

/** `Given` where it fits one of `Wanted`. Otherwise `Wanted`, so that the error names it. */
type Checked<Given, Wanted> = true extends (Wanted extends unknown ? Fits<Given, Wanted> : never)
  ? Given
  : Wanted

type NameIn<Given extends string, Known> = Known | (string extends Given ? Given : Given & Known)

type FunctionsOf<A> = A extends Abi ? ExtractAbiFunctions<A> : AbiFunction

type InputsOf<F> = F extends AbiFunction ? AbiParametersToPrimitiveTypes<F['inputs']> : never

type Inputs<A, Name> = string extends Name | FunctionsOf<A>['name']
  ? readonly unknown[]
  : InputsOf<Extract<FunctionsOf<A>, { name: Name }>>

/** A `ContractCall` whose function and arguments are those of its ABI. */
export type InferredCall<A, Name extends string, Args> = Omit<
  ContractCall,
  'abi' | 'functionName' | 'args'
> & {
  abi: A
  functionName: NameIn<Name, FunctionsOf<A>['name']>
} & (readonly [] extends Inputs<A, Name>
    ? { args?: Checked<Args, Inputs<A, Name>> | undefined }
    : { args: Checked<Args, Inputs<A, Name>> })

type MessageOf<Types extends TypedData['types'], Primary> = string extends
  | Primary
  | keyof Types
  | Types[keyof Types][number]['type']
  ? TypedData['message']
  : Types extends KnownTypes
    ? TypedDataToPrimitiveTypes<Types>[Primary & keyof Types]
    : TypedData['message']

/** `TypedData` whose message is the one that its types describe. */
export interface InferredTypedData<
  Types extends TypedData['types'],
  Primary extends string,
  Message,
> {
  domain: TypedData['domain']
  types: Types
  primaryType: NameIn<Primary, (keyof Types & string) | 'EIP712Domain'>
  message: Checked<Message, MessageOf<Types, Primary>>
}
