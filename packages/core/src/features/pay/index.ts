export { type PaymentState, type Payments, pay, payments } from './payments.ts'
export type { Bill, PaymentRequest, PaymentResult, SentPayment } from './request.ts'
