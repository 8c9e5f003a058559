import { type ReactNode, use, useEffect } from "react";
import { OpenBox } from "../game-box.ts";
import { useSharedText } from "../text/text.ts";
import styles from "./DeadEnd.module.css";
import { catchFocusAtTitle } from "./dropped-focus.ts";
import { Page } from "./Page.tsx";
import { Scenery } from "./scenery.ts";
import { Standalone } from "./standalone.ts";
import { WayOut } from "./WayOut.tsx";

interface Props {
  readonly title: string;
  readonly body: string;
  readonly children?: ReactNode;
}

/** A page that says what went wrong, and offers a way back. It wears the open game's lid. */
export function DeadEnd({ title, body, children }: Props): ReactNode {
  const t = useSharedText();
  const standalone = use(Standalone);
  const { colour, lid } = use(OpenBox) ?? use(Scenery);
  useEffect(catchFocusAtTitle, []);
  return (
    <Page title={title} colour={colour} className={styles.page}>
      <div className={styles.card}>
        <img src={lid} alt="" />
        <div className={styles.words}>
          <h1>{title}</h1>
          <p aria-live="polite">{body}</p>
          {children}
          {!standalone && <WayOut href="/">{t("allGames")}</WayOut>}
        </div>
      </div>
    </Page>
  );
}
