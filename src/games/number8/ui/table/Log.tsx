import { type ReactNode, useState } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { RoundEvent } from "../../rules/round.ts";
import { turnsOf } from "../../rules/turn-log.ts";
import { useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import { Tiles } from "../cards/Tiles.tsx";
import type { SeatedPlayer } from "../players.ts";
import styles from "./Log.module.css";
import { latestNews } from "./news.ts";
import { useTable } from "./table-context.ts";

/** Opens the log of what each player took and threw this round. */
export function LogButton(): ReactNode {
  const t = useText();
  const { view, players } = useTable();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={styles.button} onClick={() => setOpen(true)}>
        <svg aria-hidden="true" viewBox="0 0 24 24">
          <rect x="4" y="2.5" width="16" height="19" rx="3" />
          <path d="M8 8h8M8 12h8M8 16h5" />
        </svg>
        {t("log.open")}
      </button>
      {open && (
        <Dialog title={t("log.title")} className={styles.log} onDismiss={() => setOpen(false)}>
          {players
            .filter(({ seat }) => view.order.includes(seat))
            .map((player) => (
              <PlayerLog key={player.seat} player={player} />
            ))}
          <p className={styles.key}>{t(view.omittedEvents ? "log.keyOfLongRound" : "log.key")}</p>
        </Dialog>
      )}
    </>
  );
}

/** A column for each of a player's turns: what they took, above what they threw. */
function PlayerLog({ player }: { readonly player: SeatedPlayer }): ReactNode {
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
      <span aria-hidden="true" className={styles.skipped}>
        {t("log.skipped")}
      </span>
    );
  }
  return (
    <span aria-hidden="true" className={styles.turn}>
      {first?.type === "took" ? (
        <Tiles tiles={[{ card: first.card }]} />
      ) : (
        <span className={styles.faceDown} />
      )}
      <Tiles tiles={[{ card: threw?.card }]} />
      {events.some(({ type }) => type === "laid") && <b>{t("table.down")}</b>}
    </span>
  );
}
