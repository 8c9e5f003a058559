import type { ReactNode } from "react";
import type { RoundEvent } from "../../../rules/round.ts";
import { useText } from "../../../text/text.ts";
import { Avatar } from "../../Avatar.tsx";
import { Tiles } from "../../cards/Tiles.tsx";
import type { SeatedPlayer } from "../../players.ts";
import { latestNews } from "../news.ts";
import { useTable } from "../table-context.ts";
import styles from "./PlayerLog.module.css";
import { turnsOf } from "./turns.ts";

/** A column for each of a player's turns: what they took, above what they threw. */
export function PlayerLog({ player }: { readonly player: SeatedPlayer }): ReactNode {
  const t = useText();
  const { view, players } = useTable();
  const turns = turnsOf(view.events, player.seat);
  return (
    <section aria-label={player.name} className={styles.player}>
      <h3>
        <Avatar character={player.character} />
        <span>
          <bdi translate="no">{player.name}</bdi>
        </span>
      </h3>
      {turns.length === 0 ? (
        <p>{t("log.noTurns")}</p>
      ) : (
        <>
          <div aria-hidden="true" className={styles.headings}>
            <span>{t("log.took")}</span>
            <span>{t("log.threw")}</span>
          </div>
          <ol>
            {turns.map((turn, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a turn has no state of its own
              <li key={index}>
                <span className="for-screen-readers">{latestNews(t, turn, players)}</span>
                <Turn events={turn} />
              </li>
            ))}
          </ol>
        </>
      )}
    </section>
  );
}

function Turn({ events }: { readonly events: readonly RoundEvent[] }): ReactNode {
  const t = useText();
  const [first] = events;
  const threw = events.find((event) => event.type === "threw");
  if (first?.type === "skipped") {
    return (
      <span aria-hidden="true" className={styles.lost}>
        {t("log.skipped")}
      </span>
    );
  }
  return (
    <span aria-hidden="true" className={styles.turn}>
      {first?.type === "took" ? (
        <Tiles tiles={[{ card: first.card }]} />
      ) : (
        <span className={styles.blind} />
      )}
      <Tiles tiles={[{ card: threw?.card }]} />
      {events.some(({ type }) => type === "laid") && <b>{t("table.down")}</b>}
    </span>
  );
}
