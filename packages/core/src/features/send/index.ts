export { mayHaveSent } from '../../outbox/outcome.ts'
export { type LinkRequest, matchLink, type Recipient, resolveRecipient } from './recipient.ts'
export { reviewSend, type SendParams, type SendReview } from './review.ts'
export { send } from './send.ts'
