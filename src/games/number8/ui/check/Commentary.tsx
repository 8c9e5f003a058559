import type { ReactNode } from "react";
import type { Sitter } from "../sitters.ts";
import { cardName, useText } from "../text.ts";
import { useTwistText } from "../twists/text.ts";
import styles from "./Commentary.module.css";
import { type Frame, isDeal } from "./frames.ts";
import { useCheckText } from "./text.ts";

interface Props {
  readonly frame: Frame;
  readonly sitters: readonly Sitter[];
  /** Keeps a screen reader from falling behind while frames go by. */
  readonly quiet: boolean;
}

/** One move in words, secret cards and all. */
export function Commentary({ frame, sitters, quiet }: Props): ReactNode {
  const t = useCheckText();
  const cardText = useText();
  const twistText = useTwistText();
  const { stage, round } = frame.state;
  const sentences = frame.events.map((event) =>
    t(`event.${event.type}`, {
      name: "seat" in event && sitters[event.seat]?.name,
      card: "card" in event && event.card && cardName(cardText, event.card),
    }),
  );
  if (round.twist && isDeal(frame)) sentences.push(twistText(`twist.${round.twist}.rule`));
  if (stage.kind === "summary") sentences.push(t("roundOver"));
  if (stage.kind === "over") sentences.push(t("wins", { name: sitters[stage.winner]?.name }));
  return (
    <p role="status" aria-live={quiet ? "off" : "polite"} className={styles.commentary}>
      {sentences.join(" ")}
    </p>
  );
}
