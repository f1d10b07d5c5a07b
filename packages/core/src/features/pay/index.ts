export { type PaymentState, type Payments, pay, payments } from './payments.ts'
export { type PaymentReport, type PaymentReporter, watchPayments } from './reports.ts'
export type { Bill, PaymentRequest, PaymentResult, SentPayment } from './request.ts'
