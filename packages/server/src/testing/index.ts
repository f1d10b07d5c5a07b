export { generateInputs, toJsonText } from './inputs.ts'
