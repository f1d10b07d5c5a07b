import { Component, type ReactNode } from 'react'

export interface BoundaryProps {
  /** Draws what takes the children's place. Default: nothing. */
  fallback?: (retry: () => void) => ReactNode
  /** The children get another try when this changes. */
  resetKey?: unknown
  onError?: () => void
  children: ReactNode
}

interface State {
  failed: boolean
}

/** Without one, React answers an error by unmounting the whole app. React reports the error itself. */
export class Boundary extends Component<BoundaryProps, State> {
  override state: State = { failed: false }

  static getDerivedStateFromError(): State {
    return { failed: true }
  }

  override componentDidUpdate({ resetKey }: BoundaryProps, { failed }: State): void {
    if (failed && this.state.failed && resetKey !== this.props.resetKey)
      this.setState({ failed: false })
  }

  override componentDidCatch(): void {
    this.props.onError?.()
  }

  override render(): ReactNode {
    const { fallback, children } = this.props
    return this.state.failed ? fallback?.(() => this.setState({ failed: false })) : children
  }
}
