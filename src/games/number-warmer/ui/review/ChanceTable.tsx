import type { ReactNode } from "react";
import { against, luckOf, type PlainStep, share } from "../../review/plain-review.ts";
import { useText } from "../../text/text.ts";
import { otherSeat } from "../play/players.ts";
import styles from "./Figures.module.css";
import { SeatMark } from "./SeatMark.tsx";
import { usePercent } from "./usePercent.ts";

const MOMENTS = ["had", "kept", "left"] as const;

/** Less luck than this is not worth cheering or groaning at. */
const SLIGHT = 0.02;

interface Props {
  readonly step: PlainStep;
  readonly names: readonly string[];
}

/** Both players' chances through one turn: the choice moves them first, and then luck does. */
export function ChanceTable({ step, names }: Props): ReactNode {
  const t = useText();
  const percent = usePercent();
  const mover = step.guess.seat;
  const luck = luckOf(step);
  return (
    <>
      <table className={styles.figures}>
        <thead>
          <tr>
            <th scope="col">{t("review.odds.title")}</th>
            {MOMENTS.map((moment) => (
              <th key={moment} scope="col">
                {t(`review.odds.${moment}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[mover, otherSeat(mover)].map((seat) => (
            <tr key={seat}>
              <th scope="row">
                <SeatMark seat={seat} /> <bdi translate="no">{names[seat]}</bdi>
              </th>
              {MOMENTS.map((moment) => {
                const chance = seat === mover ? step[moment] : against(step[moment]);
                return (
                  <td key={moment}>
                    <small>{t("review.fraction", { ...chance })}</small>{" "}
                    <b>{percent(share(chance))}</b>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {t(`review.odds.${fortune(luck)}`, {
          name: names[mover],
          chance: percent(Math.abs(luck)),
        })}
      </p>
    </>
  );
}

function fortune(luck: number): "none" | "slight" | "good" | "bad" {
  if (luck === 0) return "none";
  if (Math.abs(luck) < SLIGHT) return "slight";
  return luck > 0 ? "good" : "bad";
}
