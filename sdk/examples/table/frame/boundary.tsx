import { Component, type ReactNode } from 'react';
import { Card } from '../parts/card';

/** Keeps a fault in one page from blanking the whole table. */
export class Boundary extends Component<{ children: ReactNode }, { broken: boolean }> {
  override state = { broken: false };

  static getDerivedStateFromError = () => ({ broken: true });

  private readonly retry = () => this.setState({ broken: false });

  override componentDidMount(): void {
    addEventListener('hashchange', this.retry);
  }

  override componentWillUnmount(): void {
    removeEventListener('hashchange', this.retry);
  }

  override render(): ReactNode {
    if (!this.state.broken) return this.props.children;
    return (
      <Card title="This page could not be shown">
        <p role="alert">The fault is the table’s, and nothing in the campaign is lost.</p>
        <div className="buttons">
          <button className="primary" onClick={() => location.reload()}>
            Reload
          </button>
          <a href="#">Your campaigns</a>
        </div>
      </Card>
    );
  }
}
