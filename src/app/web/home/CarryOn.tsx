import { type ReactNode, useId } from "react";
import { flushSync } from "react-dom";
import { Link } from "wouter";
import { IconButton } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { focusTitleIfLost } from "#web/frame/focus.ts";
import { type GameBox, useBoxWords } from "#web/game-box.ts";
import { type UnfinishedGame, useUnfinishedGames } from "#web/saved/unfinished.ts";
import { useSharedText } from "#web/text/text.ts";
import styles from "./CarryOn.module.css";

/** Notes pinned to the wall: one for each unfinished game. */
export function CarryOn({ boxes }: { readonly boxes: readonly GameBox[] }): ReactNode {
  const t = useSharedText();
  const titleId = useId();
  // A saved room that belongs to no box, such as a tutorial, is nothing to carry on with.
  const notes = useUnfinishedGames().flatMap((game) => {
    const box = boxes.find(({ id }) => id === game.game);
    return box ? <Note key={game.path} box={box} game={game} /> : [];
  });
  if (notes.length === 0) return null;
  return (
    <section aria-labelledby={titleId} className={styles.board}>
      <h2 id={titleId}>{t("home.carryOn.title")}</h2>
      <ul>{notes}</ul>
    </section>
  );
}

function Note({ box, game }: { readonly box: GameBox; readonly game: UnfinishedGame }): ReactNode {
  const t = useSharedText();
  const { title } = useBoxWords(box);
  const { players, label, dismiss } = game;
  const who = players.length > 0 ? t("home.carryOn.players", { players }) : t("home.carryOn.solo");
  return (
    <li className={styles.note}>
      <Link href={game.path}>
        <img src={box.lid} alt="" />
        <b>{title}</b>
        <small>{label ?? who}</small>
        <Icon name="next" />
      </Link>
      {dismiss && (
        <IconButton
          icon="close"
          label={t("home.carryOn.dismiss")}
          onClick={() => {
            flushSync(dismiss);
            focusTitleIfLost();
          }}
        />
      )}
    </li>
  );
}
