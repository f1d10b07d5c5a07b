export {
  type ConfirmPaymentParams,
  confirmPayment,
  type PaymentVerdict,
} from './confirm/confirm.ts'
