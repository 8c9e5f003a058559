import { Component, type ReactNode, Suspense, useLayoutEffect } from "react";
import { HandedOverDeletion } from "../backup/DeletedDialog.tsx";
import { useSharedText } from "../text/text.ts";
import { DeadEnd } from "./DeadEnd.tsx";
import { FirstPaint, uncoverPage } from "./FirstPaint.tsx";
import { Notices } from "./Notices.tsx";
import { Retry, useFailureReason } from "./Retry.tsx";

/** Back, Forward and links. The router announces `pushState`. */
export const NAVIGATIONS = ["popstate", "pushState"];

/** What surrounds every screen. It is not drawn until the shared text has arrived. */
export function Frame({ children }: { readonly children: ReactNode }): ReactNode {
  useLayoutEffect(() => {
    // From here on, the app itself can say what went wrong.
    document.getElementById("not-loaded")?.remove();
    uncoverPage();
  }, []);
  return (
    <>
      <ErrorBoundary>
        <Suspense fallback={<FirstPaint />}>{children}</Suspense>
      </ErrorBoundary>
      <Notices />
      <HandedOverDeletion />
    </>
  );
}

/** Catches a screen that throws, or whose code fails to download, until the player leaves it. */
class ErrorBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  readonly #reset = (): void => this.setState({ crashed: false });

  override componentDidMount(): void {
    for (const type of NAVIGATIONS) addEventListener(type, this.#reset);
  }

  override componentWillUnmount(): void {
    for (const type of NAVIGATIONS) removeEventListener(type, this.#reset);
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}

function Crashed(): ReactNode {
  const t = useSharedText();
  return (
    <DeadEnd title={t("crash.title")} body={useFailureReason()}>
      <Retry />
    </DeadEnd>
  );
}
