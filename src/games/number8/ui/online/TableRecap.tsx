import { Fragment, type ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { Recap } from "#engine/room/recap.ts";
import type { RecapEntry } from "#engine/room/record.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useRecap } from "#web/room/pace/useRecap.ts";
import type { RoundRecap, TurnRecap } from "../../rules/recap.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import { Tiles, tilesOf } from "../cards/Tiles.tsx";
import dialog from "../dialog.module.css";
import { type SeatedPlayer, seatedPlayers } from "../players.ts";
import { endingHeadline, Standings } from "../results/Standings.tsx";
import { DonutButton } from "../ThemedButton.tsx";
import { latestNews } from "../table/news.ts";
import styles from "./TableRecap.module.css";

interface Props {
  readonly room: Snapshot;
  readonly view: View;
  readonly online: boolean;
  readonly onRead: (sequence: number) => void;
}

/** What a player at a Relaxed table has missed: each turn in a line, and each round's summary. */
export function TableRecap({ room, view, online, onRead }: Props): ReactNode {
  const t = useText();
  const recap = useRecap(room.recap as Recap<TurnRecap, RoundRecap> | undefined, online, onRead);
  // Whoever is at the table sees the round's last card land, and then its summary.
  if (!recap || (!recap.isReturn && view.stage.kind === "summary")) return null;

  const players = seatedPlayers(room.places, view);
  const { entries, isReturn, isPartial, isFromDeal, read, dismiss } = recap;
  const isOwnTurn = view.stage.kind === "playing" && view.turn.seat === view.seat;
  const since = t.room(isFromDeal ? "recap.soFar" : "recap.title");
  return (
    <Dialog
      title={isReturn ? since : t("online.recap.roundOver")}
      className={dialog.roomy}
      onDismiss={dismiss}
      actions={
        <DonutButton onClick={dismiss}>
          {isOwnTurn ? t("online.recap.play") : t.room("gotIt")}
        </DonutButton>
      }
    >
      {isPartial && <p className={styles.aside}>{t.room("recap.partial")}</p>}
      <ol className={styles.recap}>
        {entries.map(({ turn, summary, ...entry }) => (
          <Fragment key={entry.sequence}>
            {turn && <TurnLine {...{ turn, players }} {...entry} own={view.seat} />}
            {summary && (
              <RoundResult round={summary} {...{ view, players }} isNew={entry.sequence > read} />
            )}
          </Fragment>
        ))}
      </ol>
    </Dialog>
  );
}

interface TurnProps extends Pick<RecapEntry, "seat" | "standIn"> {
  readonly turn: TurnRecap;
  readonly players: readonly SeatedPlayer[];
  readonly own?: Seat;
}

/** A turn in a sentence, with the phase that it laid down and the card that it threw. */
function TurnLine({ turn, seat, standIn, players, own }: TurnProps): ReactNode {
  const t = useText();
  const player = players[seat];
  const laid = turn.find((event) => event.type === "laid");
  const threw = turn.find((event) => event.type === "threw");
  const skipsOwn = own !== undefined && threw?.target === own;
  return (
    <li className={styles.turn} data-mood={skipsOwn ? "skipped" : laid && "laid"}>
      {player && <Avatar character={player.character} />}
      <div>
        {standIn && (
          <p className={styles.aside}>
            {t(seat === own ? "online.recap.botForYou" : "online.recap.botFor", player)}
          </p>
        )}
        <p>{latestNews(t, turn, players)}</p>
        {laid && (
          <div className={styles.groups}>
            {laid.groups.map((group) => (
              <Tiles key={group.cards[0]?.id} tiles={tilesOf(group)} />
            ))}
          </div>
        )}
      </div>
      {threw && <Tiles tiles={[{ card: threw.card }]} />}
    </li>
  );
}

interface RoundProps {
  /** The game as it is now. */
  readonly view: View;
  readonly players: readonly SeatedPlayer[];
  readonly round: RoundRecap;
  /** A summary that has been read already is cut down to its headline. */
  readonly isNew: boolean;
}

function RoundResult({ round, view, players, isNew }: RoundProps): ReactNode {
  const t = useText();
  const { roundNumber, summary, standings, laidDown } = round;
  const tied = players.filter(({ seat }) => round.tied.includes(seat)).map(({ name }) => name);
  return (
    <li className={styles.round}>
      <h3>
        <small>{t("game.round", { number: roundNumber })}</small>{" "}
        {endingHeadline(t, summary, players)}
      </h3>
      {isNew && tied.length > 0 && <p>{t("results.tie", { names: t.list(tied) })}</p>}
      {isNew && (
        <Standings
          view={view}
          stage={{ kind: "summary", summary, ready: [] }}
          players={players.map((player) => ({ ...player, ...standings[player.seat] }))}
          laidDown={laidDown}
        />
      )}
    </li>
  );
}
