import type { ComponentProps, ReactNode } from "react";
import type { Refusal } from "#engine/result.ts";
import { Icon } from "#web/controls/Icon.tsx";
import { useText } from "../../text/text.ts";
import styles from "./Note.module.css";

/** A warning in a box. */
export function Note({ children, ...rest }: ComponentProps<"div">): ReactNode {
  return (
    <div className={styles.note} {...rest}>
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}

/** Why the server did not do as it was asked, brought into view in a dialog that scrolls. */
export function RefusalNote({ refusal }: { readonly refusal?: Refusal }): ReactNode {
  const t = useText();
  if (!refusal) return null;
  return (
    <Note role="alert" ref={bringIntoView}>
      {t.refusal(refusal)}
    </Note>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
