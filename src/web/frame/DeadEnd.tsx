import { type ReactNode, use } from "react";
import { useFrameText } from "../text/frame-text.ts";
import styles from "./DeadEnd.module.css";
import { Page } from "./Page.tsx";
import { Standalone } from "./standalone.ts";

interface Props {
  readonly title: string;
  readonly body: string;
  readonly children?: ReactNode;
}

/** A page that says what went wrong, and offers a way back. */
export function DeadEnd({ title, body, children }: Props): ReactNode {
  const t = useFrameText();
  const standalone = use(Standalone);
  return (
    <Page title={title} colour="#2a1b3d" className={styles.page}>
      <div className={styles.card}>
        <h1>{title}</h1>
        <p>{body}</p>
        {children}
        {/* A whole load, which also clears whatever broke. */}
        {!standalone && <a href="/">{t("home")}</a>}
      </div>
    </Page>
  );
}
