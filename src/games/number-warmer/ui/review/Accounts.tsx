import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { breakdownOf, inPoints, type PlainStep } from "../../review/plain-review.ts";
import { useText } from "../../text/text.ts";
import { otherSeat } from "../play/players.ts";
import styles from "./Figures.module.css";
import { SeatMark } from "./SeatMark.tsx";
import { Summary } from "./Summary.tsx";

const COLUMNS = ["start", "given", "received", "luck", "end"] as const;

interface Props {
  readonly steps: readonly PlainStep[];
  readonly names: readonly string[];
  readonly winner: Seat;
}

/** How each player got from an even chance to the result, with luck apart from slips. */
export function Accounts({ steps, names, winner }: Props): ReactNode {
  const t = useText();
  const players = [winner, otherSeat(winner)].map((seat) => ({
    seat,
    ...breakdownOf(steps, seat),
  }));

  function inOneLine(seat: Seat, count: number): string {
    const play = count > 0 ? "slips" : "clean";
    const result = seat === winner ? "won" : "lost";
    return t(`review.summary.${result}.${steps.length === 1 ? "unplayed" : play}`, {
      name: names[seat],
      count,
    });
  }

  function change(points: number): string {
    const chance = t("review.percent", { value: Math.abs(points) });
    return points === 0
      ? chance
      : t(points > 0 ? "review.summary.gain" : "review.summary.loss", { chance });
  }

  return (
    <>
      {players.map(({ seat, slips }) => (
        <Summary key={seat} seat={seat}>
          {inOneLine(seat, slips)}
        </Summary>
      ))}
      <table className={styles.figures}>
        <thead>
          <tr>
            <th scope="col">{t("review.odds.title")}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`review.summary.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map((player) => {
            const { start, given, received, luck, end } = inPoints(player);
            return (
              <tr key={player.seat}>
                <th scope="row">
                  <SeatMark seat={player.seat} /> <bdi translate="no">{names[player.seat]}</bdi>
                </th>
                <td>{t("review.percent", { value: start })}</td>
                <td>{change(-given)}</td>
                <td>{change(received)}</td>
                <td>{change(luck)}</td>
                <td>
                  <b>{t("review.percent", { value: end })}</b>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
