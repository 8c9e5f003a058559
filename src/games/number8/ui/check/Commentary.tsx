import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import { cardName } from "../cards/names.ts";
import type { SeatedPlayer } from "../players.ts";
import styles from "./Commentary.module.css";
import { type Frame, isDeal } from "./frames.ts";

interface Props {
  readonly frame: Frame;
  readonly players: readonly SeatedPlayer[];
  /** Keeps a screen reader from falling behind while frames go by. */
  readonly quiet: boolean;
}

/** One move in words, secret cards and all. */
export function Commentary({ frame, players, quiet }: Props): ReactNode {
  const t = useText();
  const { stage, round } = frame.state;
  const sentences = frame.events.map((event) =>
    t(`check.event.${event.type}`, {
      name: "seat" in event && players[event.seat]?.name,
      card: "card" in event && event.card && cardName(t, event.card),
    }),
  );
  if (round.twist && isDeal(frame)) sentences.push(t(`twists.twist.${round.twist}.rule`));
  if (stage.kind === "summary") sentences.push(t("check.roundOver"));
  if (stage.kind === "over") sentences.push(t("check.wins", { name: players[stage.winner]?.name }));
  return (
    <p role="status" aria-live={quiet ? "off" : "polite"} className={styles.commentary}>
      {sentences.join(" ")}
    </p>
  );
}
