/** How a test wallet answers a prompt. `hold` leaves it open. */
export type PromptAnswer = 'approve' | 'reject' | 'hold'

/** Stands in for the person in front of a test wallet. */
export interface PromptControl {
  /** Every prompt shown so far, oldest first. */
  readonly prompts: readonly { method: string; params: unknown }[]
  /** How the next prompt is answered. Later ones are approved. */
  answerNext(answer: PromptAnswer): void
  /** Settles the prompts that were held. */
  release(answer?: 'approve' | 'reject'): void
}

export interface Prompter {
  control: PromptControl
  /** Resolves to whether the person agreed. */
  ask(method: string, params?: unknown): Promise<boolean>
}

export function createPrompter(): Prompter {
  const prompts: { method: string; params: unknown }[] = []
  const answers: PromptAnswer[] = []
  const held: ((approved: boolean) => void)[] = []
  return {
    control: {
      prompts,
      answerNext: (answer) => void answers.push(answer),
      release(answer = 'approve') {
        for (const settle of held.splice(0)) settle(answer === 'approve')
      },
    },
    async ask(method, params) {
      prompts.push({ method, params })
      const answer = answers.shift() ?? 'approve'
      return answer === 'hold' ? new Promise((settle) => held.push(settle)) : answer === 'approve'
    },
  }
}

/** The refusal that most wallets borrow from EIP-1193. */
export function refusal(): Error {
  return Object.assign(new Error('User rejected the request.'), { code: 4001 })
}
