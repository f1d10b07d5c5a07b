export {
  createWebhookReceiver,
  type WebhookEvent,
  type WebhookReceiverOptions,
} from './receiver.ts'
