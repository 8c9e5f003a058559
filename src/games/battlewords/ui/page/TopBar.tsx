import { type ReactNode, use, useState } from "react";
import { CodeButton } from "#web/code/CodeBox.tsx";
import { IconButton } from "#web/controls/Button.tsx";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { useSharedText } from "#web/text/text.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { DailyLink } from "../daily/DailyLink.tsx";
import { LessonMenu } from "../lazy.ts";
import { OpenDialog } from "../menu/useDialogs.ts";
import { useIsSolo } from "../new-board/useNewBoard.ts";
import { InLesson } from "./in-lesson.ts";
import { SoloLink } from "./PageHeader.tsx";
import styles from "./TopBar.module.css";
import { useVariantTags, VariantTags } from "./VariantTags.tsx";

interface Props {
  readonly view: View;
  /** In place of the game's name and tags. */
  readonly heading?: ReactNode;
  /** Shown on a row of its own, or on a wide screen in the middle of the bar. */
  readonly banner?: ReactNode;
  /** The button that ends the game, while there is one to end. */
  readonly giveUp?: ReactNode;
}

export function TopBar(props: Props): ReactNode {
  return use(InLesson) ? <LessonBar {...props} /> : <GameBar {...props} />;
}

/** It has no links: where a pupil may go is up to the lesson's own `heading`. */
function LessonBar({ view, heading, banner, giveUp }: Props): ReactNode {
  const t = useText();
  const [showsMenu, setShowsMenu] = useState(false);
  return (
    <>
      <header className={styles.bar}>
        {heading}
        {banner && <div className={styles.banner}>{banner}</div>}
        {giveUp}
        <IconButton
          icon="menu"
          label={t("menu.menu")}
          aria-haspopup="dialog"
          onClick={() => setShowsMenu(true)}
        />
      </header>
      {showsMenu && <LessonMenu view={view} onClose={() => setShowsMenu(false)} />}
    </>
  );
}

/** In the solo game the bar links to the home page and the daily. Elsewhere it links back. */
function GameBar({ view, heading, banner, giveUp }: Props): ReactNode {
  const t = useText();
  const shared = useSharedText();
  const open = use(OpenDialog);
  const isSolo = useIsSolo();
  const tags = useVariantTags(view.variant);
  // Two short tags fit where the game's name is. More than that needs the banner's row.
  const hasTagRow = !heading && (tags.length > 2 || view.variant.mode === "too-easy");
  return (
    <header className={styles.bar}>
      {isSolo ? <HomeLink /> : <SoloLink />}
      {isSolo && <CodeButton iconOnly />}
      {heading ?? (
        <div className={styles.name}>
          <h1>{t("title")}</h1>
          {!hasTagRow && <VariantTags tags={tags} />}
        </div>
      )}
      {(banner || hasTagRow) && (
        <div className={styles.banner}>
          {hasTagRow && <VariantTags tags={tags} inRow />}
          {banner}
        </div>
      )}
      {isSolo && <DailyLink />}
      {giveUp}
      <IconButton
        icon="settings"
        label={shared("settings.title")}
        aria-haspopup="dialog"
        onClick={() => open("settings")}
      />
      <IconButton
        icon="menu"
        label={t("menu.menu")}
        aria-haspopup="dialog"
        onClick={() => open("menu")}
      />
    </header>
  );
}
