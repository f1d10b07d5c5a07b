export {
  getNames,
  type NameSuggestion,
  type RegisteredName,
  type RegisterNameParams,
  registerName,
  suggestNames,
} from './names.ts'
