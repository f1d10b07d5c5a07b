/** Requests to spend that are still open, and the warning that names them. */
export const outboxMessages = {
  'outbox.title': 'Before you go on',
  'outbox.earlier':
    'An earlier request may have been sent, or may still be waiting in your wallet. Check there first.',
  'outbox.repeat': 'You have already sent this. Going on sends it a second time.',
  'outbox.resolved': 'The earlier request moved nothing. You can go on.',
  'outbox.accept': 'I have checked, and want to go on anyway',
  'outbox.continue': 'Continue',
  'outbox.transfer': '{amount} to {address}',
  'outbox.swap': '{amount} for {symbol}',
  'outbox.call': 'A call to {address}',
  'outbox.transaction': 'A transaction',
  'outbox.unanswered': 'No answer from your wallet',
  'outbox.pending': 'Sent, and not yet confirmed',
  'outbox.done': 'It went through',
  'outbox.waiting': 'Waiting for the other owners',
  'outbox.waiting.detail':
    'It goes out once they have approved it. Do not send it again: it is followed here, even after a reload.',
  'outbox.proposalId': 'Id in your multisig',
}
