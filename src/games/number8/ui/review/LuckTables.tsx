import type { ReactNode } from "react";
import {
  evenMargin,
  goodCards,
  type Luck,
  luckOver,
  type RoundLuck,
  type Tally,
  wholeGoodCards,
} from "../../review/tally.ts";
import { Avatar } from "../Avatar.tsx";
import type { SeatedPlayer } from "../players.ts";
import styles from "./LuckTables.module.css";
import { type ReviewText, useReviewText } from "./text/text.ts";

interface Props {
  readonly rounds: readonly RoundLuck[];
  readonly players: readonly SeatedPlayer[];
  /** Drawn under the promise of fair deals, for whoever still has doubts. */
  readonly children: ReactNode;
}

/** Every player's luck side by side: in all, in its parts, and round by round. */
export function LuckTables({ rounds, players, children }: Props): ReactNode {
  const t = useReviewText();
  const columns = players
    .map((player) => ({ ...player, luck: luckOver(rounds, player.seat) }))
    .filter(({ luck }) => luck.deals > 0);
  const margin = evenMargin(rounds.length);
  // Luck that is about even must not fill the scale.
  const scale = Math.max(3 * margin, ...columns.map(({ luck }) => Math.abs(wholeGoodCards(luck))));

  const measure = (title: ReactNode, cell: (luck: Luck) => ReactNode): ReactNode => (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={columns.length}>
          {title}
        </th>
      </tr>
      <tr>
        {columns.map(({ seat, luck }) => (
          <td key={seat}>{cell(luck)}</td>
        ))}
      </tr>
    </tbody>
  );

  return (
    <div className={styles.luck} style={{ "--columns": columns.length }}>
      <table aria-label={t("part.luck")} className={styles.measures}>
        {!namesFit(columns) && <Key players={columns} />}
        <thead>
          <tr>
            <Portraits players={columns} />
          </tr>
        </thead>
        {measure(
          <>
            {t("luck.total")} <small className={styles.meaning}>{t("luck.good")}</small>
          </>,
          (luck) => (
            <Total cards={wholeGoodCards(luck)} margin={margin} scale={scale} />
          ),
        )}
        {measure(t("luck.deal", { count: rounds.length }), (luck) => (
          <Deal share={luck.handsBeaten / luck.deals} />
        ))}
        {measure(t("luck.draws"), ({ helpful, draws }) => (
          <Count tally={helpful}>{t("luck.outOf", { count: helpful.got, all: draws })}</Count>
        ))}
        {measure(t("luck.wilds"), ({ wilds }) => (
          <Count tally={wilds}>{wilds.got}</Count>
        ))}
      </table>
      <div className={styles.fair}>
        <p>{t("luck.fair")}</p>
        {children}
      </div>
      {rounds.length > 1 && <ByRound rounds={rounds} players={columns} />}
      <details className={styles.method}>
        <summary>{t("method.title")}</summary>
        <p>{t("method.good")}</p>
        <p>{t("method.deal")}</p>
        <p>{t("method.draws")}</p>
        <p>{t("method.fair")}</p>
      </details>
    </div>
  );
}

function Portraits({ players }: Pick<Props, "players">): ReactNode {
  return players.map(({ seat, name, character }) => (
    <th key={seat} scope="col">
      <Avatar character={character} />
      <span className={namesFit(players) ? undefined : "for-screen-readers"}>
        <bdi translate="no">{name}</bdi>
      </span>
    </th>
  ));
}

/** About as many letters as fit across a phone. */
const LETTERS_ACROSS = 40;

function namesFit(players: Props["players"]): boolean {
  return players.every(({ name }) => name.length * players.length <= LETTERS_ACROSS);
}

/** Says whose picture is whose, where the columns are too narrow for the names. */
function Key({ players }: Pick<Props, "players">): ReactNode {
  return (
    <caption aria-hidden="true" className={styles.key}>
      {players.map(({ seat, name, character }) => (
        <span key={seat} translate="no">
          <Avatar character={character} />
          {name}
        </span>
      ))}
    </caption>
  );
}

function moodOf(cards: number, margin: number): "lucky" | "even" | "unlucky" {
  if (Math.abs(cards) <= margin) return "even";
  return cards > 0 ? "lucky" : "unlucky";
}

function signed(t: ReviewText, count: number): string {
  const sign = count > 0 ? "+" : "−";
  return t("luck.signed", { sign: count === 0 ? "" : sign, count: Math.abs(count) });
}

interface TotalProps {
  readonly cards: number;
  readonly margin: number;
  /** The good cards that fill the bar. */
  readonly scale: number;
}

function Total({ cards, margin, scale }: TotalProps): ReactNode {
  const t = useReviewText();
  const mood = moodOf(cards, margin);
  return (
    <div className={styles.total} data-mood={mood}>
      <span className={styles.bar} style={{ "--share": cards / scale }} />
      <b>{signed(t, cards)}</b> <small>{t(`luck.mood.${mood}`)}</small>
    </div>
  );
}

const TENTHS = 10;

function Deal({ share }: { readonly share: number }): ReactNode {
  const t = useReviewText();
  // No hand is better than every hand.
  const count = Math.min(TENTHS - 1, Math.round(share * TENTHS));
  return (
    <>
      <b>{t("luck.inTen", { count })}</b>
      <span className={styles.tenths} style={{ "--tenths": count }} />
    </>
  );
}

function Count({
  tally,
  children,
}: {
  readonly tally: Tally;
  readonly children: ReactNode;
}): ReactNode {
  const t = useReviewText();
  const decimals = tally.expected < 10 ? 1 : 0;
  return (
    <>
      <b>{children}</b>{" "}
      <small>{t("luck.usual", { count: Number(tally.expected.toFixed(decimals)) })}</small>
    </>
  );
}

/** In tenths of a card, since whole cards would not add up to the total. */
function ByRound({ rounds, players }: Omit<Props, "children">): ReactNode {
  const t = useReviewText();
  return (
    <table className={styles.rounds}>
      <caption>{t("luck.byRound")}</caption>
      <thead>
        <tr>
          <th scope="col">
            <span className="for-screen-readers">{t("luck.round")}</span>
          </th>
          <Portraits players={players} />
        </tr>
      </thead>
      <tbody>
        {rounds.map(({ roundNumber, seats }) => (
          <tr key={roundNumber}>
            <th scope="row">{roundNumber}</th>
            {players.map(({ seat }) => {
              const luck = seats[seat];
              return luck === undefined ? (
                <td key={seat} />
              ) : (
                <td key={seat} data-mood={moodOf(wholeGoodCards(luck), evenMargin(1))}>
                  {signed(t, Number(goodCards(luck).toFixed(1)))}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
