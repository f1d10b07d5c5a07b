/** A tab or window of a browser that Playwright cannot drive without its own patched builds. */
export interface Tab {
  goto(url: string): Promise<unknown>
  reload(): Promise<unknown>
  /** The value of a script's one expression. */
  read<Value>(expression: string): Promise<Value>
  /** Real input, as a visitor's: it counts as a gesture, and reaches only what is on top. */
  clickAt(x: number, y: number): Promise<unknown>
  type(text: string): Promise<unknown>
  close(): Promise<unknown>
}

export interface Engine {
  newTab(): Promise<Tab>
  /** Gives the window that `action` opens. */
  opens(action: () => Promise<unknown>): Promise<Tab>
  stop(): Promise<unknown>
}

/** Nothing listens here. As the proxy for all but loopback, it refuses every other request. */
export const deadProxy = { host: '127.0.0.1', port: 9 }
