import { Component, type ComponentType, type FunctionComponent } from "preact";

/**
 * Wraps a component so that it is drawn again only when its props differ. They are compared by value, because
 * each message brings every piece anew, and a move changes few of them. A function among them must never change.
 */
export function memo<Props>(Draw: FunctionComponent<Props>): ComponentType<Props> {
  return class extends Component<Props> {
    private drawn = "";

    override shouldComponentUpdate(next: Props): boolean {
      return JSON.stringify(next) !== this.drawn;
    }

    override render() {
      this.drawn = JSON.stringify(this.props);
      return <Draw {...this.props} />;
    }
  };
}
