// How Latchkey's own packages ask nodes and judge their answers. Nothing here is promised to apps.

export {
  isDenial,
  isMissingState,
  isNodeFault,
  isRevert,
  isThrottling,
} from '../../base/node-faults.ts'
export { callNodes } from './call.ts'
export { failOver, type NodeMemory } from './failover.ts'
export { type Identity, identityOf } from './identity.ts'
export { isWellFormed } from './well-formed.ts'
