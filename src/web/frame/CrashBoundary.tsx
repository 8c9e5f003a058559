import { Component, type ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { useFrameText } from "../text/frame-text.ts";
import { DeadEnd } from "./DeadEnd.tsx";

/** Catches a screen that throws, or whose code fails to download. */
export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  /** The browser's Back button leads to another screen, which deserves its own try. */
  readonly #reset = (): void => this.setState({ crashed: false });

  override componentDidMount(): void {
    addEventListener("popstate", this.#reset);
  }

  override componentWillUnmount(): void {
    removeEventListener("popstate", this.#reset);
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}

function Crashed(): ReactNode {
  const t = useFrameText();
  return (
    <DeadEnd title={t("crash.title")} body={t("crash.body")}>
      <Button primary onClick={() => location.reload()}>
        {t("crash.reload")}
      </Button>
    </DeadEnd>
  );
}
