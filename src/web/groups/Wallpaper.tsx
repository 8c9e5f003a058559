import clsx from "clsx";
import { type ReactNode, use, useEffect } from "react";
import type { Refusal } from "#engine/result.ts";
import { HomeLink } from "../controls/HomeLink.tsx";
import { Icon } from "../controls/Icon.tsx";
import { IconLink } from "../controls/LinkButton.tsx";
import { DEN } from "../frame/DeadEnd.tsx";
import { focusTitleIfLost } from "../frame/focus.ts";
import { Page } from "../frame/Page.tsx";
import { type GameBox, OpenBox, Standalone, useBoxWords } from "../game-box.ts";
import { useSharedText } from "../text/text.ts";
import { useText } from "./text/text.ts";
import styles from "./Wallpaper.module.css";

interface Props {
  readonly title: string;
  /** A button for the corner opposite the way home. */
  readonly corner?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

/** The room that all of a family's pages are in, with its title and the way home. */
export function Wallpaper({ title, corner, className, children }: Props): ReactNode {
  const box = use(OpenBox);
  const isOnlyGame = use(Standalone) !== undefined;
  useEffect(focusTitleIfLost, []);
  return (
    <Page grows title={title} colour={DEN.colour} className={clsx(styles.room, className)}>
      <header>
        {box && isOnlyGame ? <GameLink box={box} /> : <HomeLink />}
        <h1 dir="auto">{title}</h1>
        {corner}
      </header>
      {children}
      <div className={styles.floor}>
        <img src={DEN.lid} alt="" />
      </div>
    </Page>
  );
}

/** On a site of one game, that game is home. */
function GameLink({ box }: { readonly box: GameBox }): ReactNode {
  const label = useSharedText()("play", { game: useBoxWords(box).title });
  return <IconLink href={`~/${box.id}`} icon="home" label={label} />;
}

/** Why a request was refused, if it was. */
export function Refused({ refusal }: { readonly refusal?: Refusal }): ReactNode {
  const t = useText();
  if (!refusal) return null;
  return (
    <p role="alert" className={styles.refused}>
      <Icon name="warning" />
      {t.refusal(refusal)}
    </p>
  );
}
