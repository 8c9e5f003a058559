import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { Chance, VerdictGroup } from "../../review/plain-review.ts";
import { useText } from "../../text/text.ts";
import { otherSeat } from "../play/players.ts";
import styles from "./Outcomes.module.css";
import { Pairs } from "./Pairs.tsx";

interface Props {
  readonly label: string;
  readonly number: number;
  readonly groups: readonly VerdictGroup[];
  readonly chance: Chance;
  /** Who makes the guess. */
  readonly seat: Seat;
  readonly name?: string;
}

/** Every verdict that a guess could get, with counters that add up to its chance. */
export function Outcomes({ label, number, groups, chance, seat, name }: Props): ReactNode {
  const t = useText();
  return (
    <div className={styles.outcomes} style={{ "--of": chance.of }}>
      <p>
        <small>{label}</small> <b>{number}</b>
      </p>
      <ul>
        {groups.map(({ verdict, numbers: { length: count }, wins }) => (
          <li key={verdict} data-odd={verdict !== "CORRECT" && count % 2 === 1}>
            <Pairs count={count} next={verdict === "CORRECT" ? seat : otherSeat(seat)} />
            <small aria-hidden="true">{t(`review.groups.${verdict}`, { count })}</small>
            <span className="for-screen-readers">
              {t("review.choice.group", { verdict: t(`verdict.${verdict}`), count, name, wins })}
            </span>
          </li>
        ))}
      </ul>
      <b>{t("review.fraction", { ...chance })}</b>
    </div>
  );
}
