export { mayHaveSent } from './doubt.ts'
export {
  type Recipient,
  resolveRecipient,
  reviewSend,
  type SendParams,
  type SendReview,
} from './review.ts'
export { send } from './send.ts'
