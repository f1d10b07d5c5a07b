import { html } from 'hono/html'
import { createTransport } from 'nodemailer'
import type { Config } from '../config.ts'
import { directionOf } from '../messages/language.ts'

/** The project's colours and logo, as its operator set them. */
export interface LetterLook {
  logo?: { url: string; alt: string } | undefined
  accent: string
  onAccent: string
  background: string
  text: string
  corners: number
}

const plainLook: LetterLook = {
  accent: '#8A5A00',
  onAccent: '#fff',
  background: '#FFFDF8',
  text: '#16130F',
  corners: 10,
}

/** Its words come from the catalogue and the operator. None comes from an app. */
export interface Letter {
  subject: string
  intro: string
  code?: string
  /** Says what the link does. */
  linkIntro?: string
  linkLabel?: string
  link?: string
  outro: string
  language?: string
  look?: Partial<LetterLook>
  /** Follows a letter in another language. */
  english?: Letter
}

export interface Mailer {
  send(to: string, letter: Letter): Promise<void>
  /** Connects and logs in, and sends nothing. */
  verify(): Promise<unknown>
  close(): void
}

function renderHtml({
  intro,
  code,
  linkIntro,
  linkLabel,
  link,
  outro,
  language = 'en',
  look,
}: Letter): string {
  const { logo, accent, onAccent, background, text, corners } = { ...plainLook, ...look }
  const button = `display:inline-block;padding:12px 20px;border-radius:${corners}px;background:${accent};color:${onAccent};text-decoration:none`
  return `${html`<div lang="${language}" dir="${directionOf(language)}" style="max-width:480px;margin:auto;padding:24px;font:16px/1.5 system-ui,sans-serif;background:${background};color:${text}">
${logo && html`<img src="${logo.url}" alt="${logo.alt}" height="40">`}
<p>${intro}</p>
${code && html`<p style="font:600 28px ui-monospace,monospace;letter-spacing:4px">${code}</p>`}
${link && html`<p>${linkIntro}</p><p><a href="${link}" style="${button}">${linkLabel}</a></p>`}
<p style="font-size:14px;opacity:0.8">${outro}</p></div>`}`
}

export function createMailer({ SMTP_URL, MAIL_FROM, NODE_ENV }: Config): Mailer | undefined {
  if (!SMTP_URL) return undefined
  const transport = createTransport({
    url: SMTP_URL,
    // Codes must not cross a network in the clear. `?requireTLS=false` allows a relay on the same host.
    requireTLS: NODE_ENV === 'production' && !SMTP_URL.includes('requireTLS='),
    connectionTimeout: 8_000,
    greetingTimeout: 8_000,
    socketTimeout: 15_000,
  })
  return {
    async send(to, letter) {
      const versions = letter.english ? [letter, letter.english] : [letter]
      await transport.sendMail({
        from: MAIL_FROM ?? 'Latchkey <wallet@localhost>',
        to: { name: '', address: to },
        subject: versions.map(({ subject }) => subject).join(' · '),
        text: versions
          .flatMap(({ intro, code, linkIntro, link, outro }) => [
            intro,
            code,
            linkIntro,
            link,
            outro,
          ])
          .filter(Boolean)
          .join('\n\n'),
        html: versions.map(renderHtml).join(''),
      })
    },
    verify: () => transport.verify(),
    close: () => transport.close(),
  }
}
