import { type ReactNode, use, useEffect } from "react";
import { OpenBox } from "../game-box.ts";
import { useFrameText } from "../text/frame-text.ts";
import styles from "./DeadEnd.module.css";
import { catchFocusAtTitle } from "./dropped-focus.ts";
import { DEN_COLOUR, Page } from "./Page.tsx";
import { Standalone } from "./standalone.ts";
import { WayOut } from "./WayOut.tsx";

interface Props {
  readonly title: string;
  readonly body: string;
  readonly children?: ReactNode;
}

/** A page that says what went wrong, and offers a way back. It wears the open game's lid. */
export function DeadEnd({ title, body, children }: Props): ReactNode {
  const t = useFrameText();
  const standalone = use(Standalone);
  const box = use(OpenBox);
  useEffect(catchFocusAtTitle, []);
  return (
    <Page title={title} colour={box?.colour ?? DEN_COLOUR} className={styles.page}>
      <div className={styles.card}>
        {box && <img src={box.lid} alt="" />}
        <div className={styles.words}>
          <h1>{title}</h1>
          <p aria-live="polite">{body}</p>
          {children}
          {!standalone && <WayOut href="/">{t("home")}</WayOut>}
        </div>
      </div>
    </Page>
  );
}
