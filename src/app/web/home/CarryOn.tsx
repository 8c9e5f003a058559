import { type ReactNode, useId, useState } from "react";
import { flushSync } from "react-dom";
import { Link } from "wouter";
import type { TableStatus } from "#engine/room/summary.ts";
import { IconButton } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { ShowMore } from "#web/controls/ShowMore.tsx";
import { focusTitleIfLost } from "#web/frame/focus.ts";
import { type GameBox, useBoxWords } from "#web/game-box.ts";
import { isPlayerCurrent } from "#web/player/player.ts";
import { useOwnSeats } from "#web/player/tables.ts";
import { type UnfinishedGame, useUnfinishedGames } from "#web/saved/unfinished.ts";
import { useObservable } from "#web/state/observable.ts";
import { useSharedText } from "#web/text/text.ts";
import styles from "./CarryOn.module.css";

/** More would push the player's families far down a phone's screen, so the rest are a tap away. */
const MOST_SHOWN = 4;

/** Notes pinned to the wall: one for each unfinished game. */
export function CarryOn({ boxes }: { readonly boxes: readonly GameBox[] }): ReactNode {
  const t = useSharedText();
  const titleId = useId();
  const [showsAll, setShowsAll] = useState(false);
  const { first, older } = useUnfinishedGames();
  const hasSeats = useOwnSeats().length > 0;
  const isUnchecked = useObservable(isPlayerCurrent) === false && hasSeats;

  // A saved room that belongs to no box, such as a tutorial, is nothing to carry on with.
  function notesOf(games: readonly UnfinishedGame[]): ReactNode[] {
    return games.flatMap((game) => {
      const box = boxes.find(({ id }) => id === game.game);
      return box ? <Note key={game.path} box={box} game={game} /> : [];
    });
  }

  const notes = notesOf([...first, ...older]);
  const shown = Math.min(notesOf(first).length, MOST_SHOWN);
  if (notes.length === 0) return null;
  return (
    <section aria-labelledby={titleId} className={styles.board}>
      <h2 id={titleId}>{t("home.carryOn.title")}</h2>
      <ul>{showsAll ? notes : notes.slice(0, shown)}</ul>
      <ShowMore count={notes.length - shown} showsAll={showsAll} onChange={setShowsAll} />
      {isUnchecked && <p role="status">{t("home.carryOn.unchecked")}</p>}
    </section>
  );
}

function Note({ box, game }: { readonly box: GameBox; readonly game: UnfinishedGame }): ReactNode {
  const t = useSharedText();
  const { title } = useBoxWords(box);
  const { label, status, dismiss } = game;
  const players = game.players.map((name) => name || t("you"));
  const who = players.length > 0 ? t("home.carryOn.players", { players }) : t("home.carryOn.solo");
  return (
    <li className={styles.note} data-your-turn={status?.isYourTurn}>
      <Link href={game.path}>
        <img src={box.lid} alt="" />
        <span className={styles.heading}>
          <b>{title}</b> {status && <StatusTag status={status} />}
        </span>{" "}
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

function StatusTag({ status }: { readonly status: TableStatus }): ReactNode {
  const t = useSharedText();
  const { stage, isYourTurn, waitingFor } = status;
  const turn = { name: waitingFor[0], count: waitingFor.length };
  return (
    <em data-stage={stage}>
      {isYourTurn ? t("room.yourTurn") : t(`home.carryOn.stage.${stage}`, turn)}
    </em>
  );
}
