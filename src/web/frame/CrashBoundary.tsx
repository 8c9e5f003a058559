import { Component, type ReactNode } from "react";
import { Crashed } from "./Crashed.tsx";

/** Back, or a link, leads to another screen, which deserves its own try. */
const MOVES = ["popstate", "pushState"];

/** Catches a screen that throws, or whose code fails to download. */
export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  readonly #reset = (): void => this.setState({ crashed: false });

  override componentDidMount(): void {
    for (const move of MOVES) addEventListener(move, this.#reset);
  }

  override componentWillUnmount(): void {
    for (const move of MOVES) removeEventListener(move, this.#reset);
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}
