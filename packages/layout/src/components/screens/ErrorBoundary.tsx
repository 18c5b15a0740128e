import { Component, type ReactNode } from 'react';
import { ErrorScreen } from './ErrorScreen';

export interface ErrorBoundaryProps {
  onError?: (error: unknown) => void;
  /** What to show in place of children that have failed. @default the error screen */
  fallback?: ReactNode;
  children: ReactNode;
}

interface State {
  failure?: { error: unknown };
}

/** Keeps a failure from taking the rest of the page with it. Change its `key` to try again. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError?.(error);
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    const { fallback = <ErrorScreen error={failure.error} /> } = this.props;
    return fallback;
  }
}
