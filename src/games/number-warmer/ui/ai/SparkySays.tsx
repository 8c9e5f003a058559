import type { ReactNode } from "react";
import type { SparkyRemark } from "../../bots/plan.ts";
import type { Moment } from "./banter.ts";
import { Speech } from "./Speech.tsx";
import { useText } from "./text.ts";
import { useBanter } from "./useBanter.ts";

const WORDINGS = [undefined, "second", "third"];

interface Props {
  readonly moment: Moment;
  /** There is none when the latest guess is the other player's. */
  readonly reason?: SparkyRemark;
}

/** Why Sparky made its guess, and a joke about how that went. */
export function SparkySays({ moment, reason }: Props): ReactNode {
  const t = useText();
  const line = useBanter(moment);
  if (!reason && !line) return null;
  const ownTurn = Math.floor((moment.sequence - 1) / 2);
  const context = WORDINGS[ownTurn % WORDINGS.length];
  return (
    <Speech speaker="sparky">
      <span className="for-screen-readers">{t("says", { name: t("name.sparky") })}</span>{" "}
      {reason && <span>{t(`reason.${reason.code}`, { ...reason.data, context })}</span>}{" "}
      {line && <b>{t(`banter.${line}`)}</b>}
    </Speech>
  );
}
