import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { Icon } from "#web/controls/Icon.tsx";
import { cardMoved } from "../../bots/choice.ts";
import { type Fact, groupsLaid } from "../../review/flaw.ts";
import type { Mistake, RoundPlay } from "../../review/mistakes.ts";
import { worstMistakes } from "../../review/verdict.ts";
import { groupAt } from "../../rules/hits.ts";
import type { Move } from "../../rules/moves.ts";
import { countEvents } from "../../rules/round.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { figureArt } from "../../theme/art.ts";
import { cardName, cardNames, groupName } from "../cards/names.ts";
import { Tiles, tilesOf } from "../cards/Tiles.tsx";
import type { SeatedPlayer } from "../players.ts";
import { adviceSentence } from "../table/advice-sentence.ts";
import styles from "./Mistakes.module.css";
import { Mark, Position } from "./Position.tsx";
import { useReviewText } from "./text/text.ts";

interface Props {
  readonly play: readonly RoundPlay[];
  readonly seat: Seat;
  readonly players: readonly SeatedPlayer[];
}

/** The few moves that cost most, or praise if there were none. */
export function Mistakes({ play, seat, players }: Props): ReactNode {
  const t = useReviewText();
  const worst = worstMistakes(play);
  const moves = play.reduce((sum, round) => sum + round.moves, 0);
  const sound = moves - play.flatMap(({ mistakes }) => mistakes).length;
  const player = players[seat];
  if (moves === 0) return <p>{t("moves.none")}</p>;
  if (worst.length === 0) {
    return (
      <div className={styles.praise}>
        {player && <img src={figureArt(player.character)} alt="" />}
        <h3>{t("moves.praise")}</h3>
        <p>{t("moves.allSound", { count: moves })}</p>
      </div>
    );
  }
  return (
    <>
      <p className={styles.tally}>
        <Icon name="check" />
        {t("moves.someSound", { sound, moves, count: worst.length })}
      </p>
      <ol className={styles.mistakes}>
        {worst.map((mistake) => (
          <MistakeCard
            key={`${mistake.view.roundNumber} ${countEvents(mistake.view)}`}
            mistake={mistake}
            players={players}
          />
        ))}
      </ol>
    </>
  );
}

/** From this many turns a mistake is called big. */
const BIG = 4;

/** Not going out may cost little, as when everyone is down, but nobody would call it a slip. */
function sizeOf({ fact, cost }: Mistake): "big" | "missed" | "small" {
  if (cost >= BIG) return "big";
  return fact.code === "missed-out" ? "missed" : "small";
}

interface CardProps {
  readonly mistake: Mistake;
  readonly players: readonly SeatedPlayer[];
}

function MistakeCard({ mistake, players }: CardProps): ReactNode {
  const t = useReviewText();
  const game = useText();
  const { view, move, advice, fact } = mistake;
  const size = sizeOf(mistake);
  return (
    <li className={styles.mistake}>
      <h3>
        {t("round", { number: view.roundNumber })}{" "}
        <span data-size={size}>{t(`moves.size.${size}`)}</span>
      </h3>
      <Position mistake={mistake} players={players} />
      <dl>
        <dt>
          <Mark of="played" />
          {t("moves.yours")}
        </dt>
        <dd>
          <Deed view={view} move={move} players={players} /> <Flaw fact={fact} players={players} />
          <Placing view={view} move={move} players={players} />
        </dd>
        <dt>
          <Mark of="advised" />
          {t("moves.hards")}
        </dt>
        <dd>
          {adviceSentence(game, advice, view, players)}{" "}
          {fact.code === "missed-out" && advice.reason.code === "lay-down" && t("moves.thenOut")}
          <Placing view={view} move={advice.move} players={players} />
        </dd>
      </dl>
    </li>
  );
}

interface MoveProps {
  readonly view: View;
  readonly move: Move;
  readonly players: readonly SeatedPlayer[];
}

function Deed({ view, move, players }: MoveProps): ReactNode {
  const t = useReviewText();
  const game = useText();
  const moved = cardMoved(view, move);
  const card = moved && cardName(game, moved);
  switch (move.type) {
    case "draw":
      return t(`deed.${move.from === "deck" ? "drew" : "took"}`, { card });
    case "lay":
    case "hit":
      return t(`deed.${move.type}`, { card });
    case "discard": {
      const target = moved?.kind === "skip" ? (move.target ?? view.turn.skipTargets[0]) : undefined;
      return target === undefined
        ? t("deed.threw", { card })
        : t("deed.skipped", { name: players[target]?.name });
    }
    default:
      return null;
  }
}

function Flaw({ fact, players }: Pick<MoveProps, "players"> & { readonly fact: Fact }): ReactNode {
  const t = useReviewText();
  const game = useText();
  return t(`flaw.${fact.code}`, {
    ...fact,
    card: "card" in fact ? cardName(game, fact.card) : undefined,
    name: "seat" in fact ? players[fact.seat]?.name : undefined,
  });
}

/** The groups that a lay-down makes, or the one that a hit goes on. */
function Placing({ view, move, players }: MoveProps): ReactNode {
  const t = useReviewText();
  const game = useText();
  if (move.type === "hit") {
    const group = groupAt(view.laid, move);
    const owner = players[move.owner]?.name ?? "";
    return group && <small>{t("deed.where", { group: groupName(game, group, owner) })}</small>;
  }
  if (move.type !== "lay") return null;
  return (
    <span className={styles.groups}>
      {groupsLaid(view, move).map((group) => (
        <span key={group.cards[0]?.id} role="img" aria-label={cardNames(game, group.cards)}>
          <Tiles tiles={tilesOf(group)} />
        </span>
      ))}
    </span>
  );
}
