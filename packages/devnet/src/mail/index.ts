import { EventEmitter, once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { domainToASCII } from 'node:url'
import PostalMime from 'postal-mime'
import { SMTPServer } from 'smtp-server'
import { escapeHtml, listen, renderPage, shutDown } from './page.ts'

/** An email that the local server caught. */
export interface Mail {
  to: string[]
  subject: string
  text: string
  html: string
  links: string[]
  receivedAt: string
}

/** A running SMTP server that keeps its mail, with a web inbox. */
export interface MailServer {
  smtpUrl: string
  /** The web inbox. `/messages` gives the same mail as JSON. */
  inboxUrl: string
  /** Oldest first. */
  list(to?: string): Mail[]
  /** The oldest message to this address that `next` has not given yet, waiting for one if need be. */
  next(to: string, options?: { signal?: AbortSignal }): Promise<Mail>
  stop(): Promise<void>
}

const kept = 500
const linkPattern = /https?:\/\/[^\s<]+/g

const normalise = (address: string): string =>
  address.toLowerCase().replace(/[^@]+$/, (domain) => domainToASCII(domain))

function renderInbox(messages: readonly Mail[]): string {
  const articles = messages.toReversed().map((mail) => {
    const text = escapeHtml(mail.text).replace(linkPattern, '<a href="$&" target="_blank">$&</a>')
    return `<article><h2>${escapeHtml(mail.subject)}</h2>
<p>To ${escapeHtml(mail.to.join(', '))}, ${mail.receivedAt}</p><pre>${text}</pre></article>`
  })
  const body = articles.join('') || '<p>No mail yet. Sign in with any email address.</p>'
  return renderPage('Local inbox', `<p><a href="/">Check for new mail</a></p>${body}`)
}

/** Starts an SMTP server on loopback that keeps its last 500 messages and delivers none. */
export async function startMailServer(
  options: { smtpPort?: number; inboxPort?: number } = {},
): Promise<MailServer> {
  const messages: Mail[] = []
  const taken = new WeakSet<Mail>()
  const arrivals = new EventEmitter().setMaxListeners(0)
  const list = (to?: string): Mail[] =>
    messages.filter((mail) => !to || mail.to.some((one) => normalise(one) === normalise(to)))

  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      const to = envelope.rcptTo.map(({ address }) => address.toLowerCase())
      buffer(stream)
        .then((raw) => PostalMime.parse(raw))
        .then(({ subject = '', text = '', html = '' }) => {
          const links = text.match(linkPattern) ?? []
          messages.push({ to, subject, text, html, links, receivedAt: new Date().toISOString() })
          if (messages.length > kept) messages.shift()
          arrivals.emit('mail')
          done()
        }, done)
    },
  })
  // A sender that is killed mid-message resets its socket, which must not end this process.
  smtp.on('error', () => {})
  await once(smtp.listen(options.smtpPort ?? 0, '127.0.0.1'), 'listening')

  const inbox = createServer((request, response) => {
    const json = request.url?.startsWith('/messages')
    response.setHeader('content-type', json ? 'application/json' : 'text/html')
    response.end(json ? JSON.stringify(messages) : renderInbox(messages))
  })

  return {
    smtpUrl: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    inboxUrl: await listen(inbox, options.inboxPort ?? 0),
    list,
    async next(to, { signal } = {}) {
      for (;;) {
        const mail = list(to).find((candidate) => !taken.has(candidate))
        if (mail) {
          taken.add(mail)
          return mail
        }
        await once(arrivals, 'mail', { signal })
      }
    },
    async stop() {
      await Promise.all([shutDown(inbox), new Promise<void>((done) => smtp.close(done))])
    },
  }
}
