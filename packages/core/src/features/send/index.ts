export { mayHaveSent } from '../../outbox/outcome.ts'
export {
  type Recipient,
  resolveRecipient,
  reviewSend,
  type SendParams,
  type SendReview,
} from './review.ts'
export { send } from './send.ts'
