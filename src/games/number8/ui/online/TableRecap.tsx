import { Fragment, type ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { Recap } from "#engine/room/pace/recap.ts";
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
import { OverScene } from "../Scene.tsx";
import { DonutButton } from "../ThemedButton.tsx";
import { latestNews } from "../table/news.ts";
import styles from "./TableRecap.module.css";

interface Props {
  readonly room: Snapshot;
  readonly view: View;
  readonly online: boolean;
  readonly onRead: (sequence: number) => void;
}

/** What a player at a Relaxed table has missed: each round's summary, and each turn in a line. */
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
    <OverScene>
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
        {/* The summaries come first, so that they cannot be dismissed from below the fold. */}
        {entries.map(
          ({ sequence, summary }) =>
            summary &&
            sequence > read && (
              <RoundResult key={sequence} round={summary} {...{ view, players }} />
            ),
        )}
        {isPartial && <p className={styles.aside}>{t.room("recap.partial")}</p>}
        {entries.some(({ turn }) => turn) && (
          <ol className={styles.turns}>
            {entries.map(
              ({ turn, summary, ...entry }) =>
                turn && (
                  <Fragment key={entry.sequence}>
                    <TurnLine {...{ turn, players }} {...entry} own={view.seat} />
                    {summary && (
                      <li className={styles.deal}>
                        <b>
                          {summary.tied.length > 0
                            ? t("game.tieBreak")
                            : t("game.round", { number: summary.roundNumber + 1 })}
                        </b>
                      </li>
                    )}
                  </Fragment>
                ),
            )}
          </ol>
        )}
      </Dialog>
    </OverScene>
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
}

function RoundResult({ round, view, players }: RoundProps): ReactNode {
  const t = useText();
  const { roundNumber, summary, standings, laidDown } = round;
  const tied = players.filter(({ seat }) => round.tied.includes(seat)).map(({ name }) => name);
  return (
    <section className={styles.round}>
      <h3>
        <small>{t("game.round", { number: roundNumber })}</small>{" "}
        {endingHeadline(t, summary, players)}
      </h3>
      {tied.length > 0 && <p>{t("results.tie", { names: t.list(tied) })}</p>}
      <Standings
        view={view}
        stage={{ kind: "summary", summary, ready: [] }}
        players={players.map((player) => ({ ...player, ...standings[player.seat] }))}
        laidDown={laidDown}
      />
    </section>
  );
}
