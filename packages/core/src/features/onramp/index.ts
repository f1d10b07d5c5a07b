export { type Onramp, onramp } from './onramp.ts'
export { type OnrampChoice, type OnrampState, onrampLimits } from './state.ts'
