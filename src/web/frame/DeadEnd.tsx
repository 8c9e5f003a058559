import { type MouseEvent, type ReactNode, use, useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { type GameBox, OpenBox, Standalone, useBoxWords } from "../game-box.ts";
import { outage } from "../offline/outage.ts";
import { useSharedText } from "../text/text.ts";
import styles from "./DeadEnd.module.css";
import sofa from "./den.svg";
import { focusTitleIfLost } from "./focus.ts";
import { Page } from "./Page.tsx";

/** The home page's colour and picture, which a dead end outside any game shows too. */
export const DEN = { colour: "#1f4a4a", lid: sofa };

interface Props {
  readonly title: string;
  readonly body: string;
  readonly children?: ReactNode;
}

/** A page that says what went wrong, under the open game's picture, and offers ways back. */
export function DeadEnd({ title, body, children }: Props): ReactNode {
  const t = useSharedText();
  const standalone = use(Standalone);
  const box = use(OpenBox);
  const { colour, lid } = box ?? DEN;
  // Whatever kept the screen from loading may keep its picture away too.
  const [hasPicture, setHasPicture] = useState(true);
  useEffect(focusTitleIfLost, []);
  return (
    <Page grows title={title} colour={colour} className={styles.page}>
      <div className={styles.card}>
        {hasPicture && <img src={lid} alt="" onError={() => setHasPicture(false)} />}
        <div className={styles.words}>
          <h1>{title}</h1>
          <p aria-live="polite">{body}</p>
          {children}
          {box && <GameLink box={box} />}
          {!standalone && <ReloadingLink href="/">{t("allGames")}</ReloadingLink>}
        </div>
      </div>
    </Page>
  );
}

/** For an unknown address, on the site or inside a game. */
export function NotFound(): ReactNode {
  const t = useSharedText();
  return <DeadEnd title={t(use(OpenBox) ? "lost.inGame" : "lost.onShelf")} body={t("lost.body")} />;
}

/** A link to a game's first screen, from any other of its addresses. */
function GameLink({ box }: { readonly box: GameBox }): ReactNode {
  const t = useSharedText();
  const game = useBoxWords(box).title;
  const first = use(Standalone) === "static" ? location.pathname : `/${box.id}`;
  if (["/", first].includes(location.pathname + location.search)) return null;
  return <ReloadingLink href={first}>{t("play", { game })}</ReloadingLink>;
}

/** Loads the page afresh, to clear whatever broke, unless there is no server to load it from. */
function ReloadingLink(props: { readonly href: string; readonly children: ReactNode }): ReactNode {
  function stayInOutage(event: MouseEvent): void {
    if (!outage.get()) return;
    event.preventDefault();
    navigate(props.href);
  }
  return (
    <a href={props.href} className={styles.way} onClick={stayInOutage}>
      {props.children}
    </a>
  );
}
