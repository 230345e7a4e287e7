import { Component, type ReactNode } from "react";
import { Notice } from "./controls.js";
import { messageOf } from "./messages.js";

interface State {
  readonly message?: string;
}

export class ErrorBoundary extends Component<{ readonly children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { message: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    return (
      <div className="crash">
        <Notice tone="bad" title="This page has stopped">
          <p>{this.state.message}</p>
          <button type="button" onClick={() => location.reload()}>
            Reload
          </button>
        </Notice>
      </div>
    );
  }
}
