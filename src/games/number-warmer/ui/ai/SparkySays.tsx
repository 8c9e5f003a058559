import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import type { SparkyRemark } from "../../bots/sparky.ts";
import type { View } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { situationsIn } from "./banter.ts";
import { Speech } from "./Speech.tsx";
import { useBanter } from "./useBanter.ts";

const WORDINGS = [undefined, "second", "third"];

interface Props {
  readonly table: TableSnapshot<View>;
  readonly seat: Seat;
  /** There is none when the latest guess is the other player's. */
  readonly reason?: SparkyRemark;
}

/** Why Sparky made its guess, and a joke about how that went. */
export function SparkySays({ table: { id, sequence, view }, seat, reason }: Props): ReactNode {
  const t = useText();
  const line = useBanter({ table: id, sequence, situations: situationsIn(view, seat) });
  if (!reason && !line) return null;
  const ownTurn = Math.floor((sequence - 1) / 2);
  const wording = WORDINGS[ownTurn % WORDINGS.length];
  return (
    <Speech speaker="sparky">
      <span className="for-screen-readers">{t("ai.says", { name: t("ai.name.sparky") })}</span>{" "}
      {reason && <span>{t(`ai.reason.${reason.code}`, { ...reason.data, wording })}</span>}{" "}
      {line && <b>{t(`banter.${line}`)}</b>}
    </Speech>
  );
}
