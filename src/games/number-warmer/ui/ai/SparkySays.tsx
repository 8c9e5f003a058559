import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import type { SparkyRemark } from "../../bots/plan.ts";
import type { View } from "../../rules/game.ts";
import { situationsIn } from "./banter.ts";
import { useBanterText } from "./banter-text.ts";
import { Speech } from "./Speech.tsx";
import { useText } from "./text.ts";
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
  const banter = useBanterText();
  const line = useBanter({ table: id, sequence, situations: situationsIn(view, seat) });
  if (!reason && !line) return null;
  const ownTurn = Math.floor((sequence - 1) / 2);
  const context = WORDINGS[ownTurn % WORDINGS.length];
  return (
    <Speech speaker="sparky">
      <span className="for-screen-readers">{t("says", { name: t("name.sparky") })}</span>{" "}
      {reason && <span>{t(`reason.${reason.code}`, { ...reason.data, context })}</span>}{" "}
      {line && <b>{banter(`banter.${line}`)}</b>}
    </Speech>
  );
}
