import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { Refusal } from "#engine/result.ts";
import { isRelaxed } from "#engine/room/pace/pace.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { SaidFromTheStart } from "#web/controls/Announcement.tsx";
import type { Presence } from "#web/room/presence.ts";
import type { View } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { nameAt, named, otherSeat, standInTurns } from "../room/players.ts";
import styles from "./StatusLine.module.css";

interface Props {
  readonly snapshot: Snapshot<View>;
  readonly seat: Seat;
  /** The other player's. */
  readonly presence: Presence;
  readonly online: boolean;
  readonly spinning: boolean;
  /** This player's guess, while it awaits its verdict. */
  readonly awaited?: number;
  readonly numberLineTurned?: "on" | "off";
  readonly refusal?: Refusal;
}

/** One sentence on what to do next. A screen reader also hears the latest verdict. */
export function StatusLine(props: Props): ReactNode {
  const { snapshot, seat, presence, online, spinning, awaited, numberLineTurned, refusal } = props;
  const t = useText();
  const { table, previous, rematch } = snapshot;
  const name = nameAt(snapshot, otherSeat(seat));
  const last = table?.view.guesses.at(-1);
  const stoodIn = table !== undefined && standInTurns(snapshot).has(table.sequence);
  const underWay = presence !== "left" && !table?.outcome;
  const declined = rematch?.kind === "declined" && rematch.by !== seat;

  function describe(): string {
    if (!online) return t.room("reconnecting");
    if (presence === "left") return t("status.abandoned");
    if (!table) return t("status.waiting");
    if (spinning) return t("status.spinning");
    if (awaited !== undefined) return t("status.awaited", { number: awaited });
    if (previous?.keptFor.includes(seat)) return t("status.nextBegun", { name });
    if (table.outcome) return t("status.over");
    if (table.waitingFor.includes(seat)) {
      return last ? t("status.yoursAgainst", { number: last.number }) : t("status.yours");
    }
    if (presence !== "here") return t("status.theirsAway", { name });
    if (previous) return t("status.theirsBehind", { name });
    return t(isRelaxed(snapshot) ? "status.theirsRelaxed" : "status.theirs", { name });
  }

  return (
    <div className={styles.line}>
      <p role="status" hidden={refusal !== undefined} className={clsx(!online && styles.offline)}>
        {last && awaited === undefined && (
          <span className="for-screen-readers">
            {t(stoodIn ? "status.announceStoodIn" : "status.announce", {
              ...named(nameAt(snapshot, last.seat), t),
              number: last.number,
              verdict: t(`verdict.${last.verdict}`),
            })}
          </span>
        )}{" "}
        {numberLineTurned && <small>{t(`status.line.${numberLineTurned}`, { name })} </small>}
        {declined && underWay && <small>{t("status.declined", { name })} </small>}
        <SaidFromTheStart>{describe()}</SaidFromTheStart>
      </p>
      {refusal && (
        <p role="alert" className={styles.refusal}>
          {t.refusal(refusal)}
        </p>
      )}
    </div>
  );
}
