import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import type { Mistake } from "../../review/mistakes.ts";
import type { Card } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import { closestPlan } from "../../rules/plans.ts";
import { hasLaidDown } from "../../rules/turn.ts";
import { phaseOf, phasePlayed, type View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import { CardFace } from "../cards/CardFace.tsx";
import { cardName, cardNames, groupName, phaseNeeds } from "../cards/names.ts";
import { Tiles, tilesOf } from "../cards/Tiles.tsx";
import type { SeatedPlayer } from "../players.ts";
import { sortHand } from "../table/hand/hand-order.ts";
import styles from "./Position.module.css";
import { useReviewText } from "./text/text.ts";

interface Props {
  readonly mistake: Mistake;
  readonly players: readonly SeatedPlayer[];
}

/** The table as the player saw it, with their card and Hard's marked. */
export function Position({ mistake, players }: Props): ReactNode {
  const t = useReviewText();
  const game = useText();
  const { view, move, advice, fact } = mistake;
  const { seat, step } = view.turn;
  const phase = phaseOf(view, seat);
  const byColour = !hasLaidDown(view, seat) && phase.some(({ kind }) => kind === "colour");
  const hand = sortHand(view.hand, byColour ? "colour" : "number");
  const top = view.discards.at(-1);
  const named = [move, advice.move].map((each) => each.type === "discard" && each.target);
  if ("seat" in fact) named.push(fact.seat);
  // The groups on the table matter to a player who could hit on them.
  const couldHit = hasLaidDown(view, seat) || closestPlan(view.hand, phase).missing === 0;
  const shown = players.filter(
    (each) => named.includes(each.seat) || (couldHit && hasLaidDown(view, each.seat)),
  );

  /** `place` is a card's ID, or a pile. */
  const spot = (place: string, card?: Card): ReactNode => {
    const isPlayed = placeOf(move) === place;
    const isAdvised = placeOf(advice.move) === place;
    return (
      <span key={place} className={styles.card} data-marked={isPlayed || isAdvised}>
        <CardFace card={card} />
        {isPlayed !== isAdvised && <Mark of={isPlayed ? "played" : "advised"} />}
      </span>
    );
  };

  return (
    <div className={styles.position}>
      <p className={styles.phase}>
        <b>{game("table.phase", { number: phasePlayed(view, seat) + 1 })}</b>{" "}
        {phaseNeeds(game, phase)}
        {view.twist && <i> {game(`twists.twist.${view.twist}.name`)}</i>}
      </p>
      <div className={styles.table}>
        {step === "draw" && top && (
          <div
            role="img"
            aria-label={game("table.discards", { card: cardName(game, top) })}
            className={styles.piles}
          >
            {spot("deck")}
            {spot("discard", top)}
          </div>
        )}
        {shown.length > 0 && (
          <ul className={styles.mats}>
            {shown.map((player) => (
              <Mat key={player.seat} view={view} player={player} />
            ))}
          </ul>
        )}
      </div>
      <div
        role="img"
        aria-label={t("moves.hand", { cards: cardNames(game, hand) })}
        className={styles.hand}
      >
        {hand.map((card) => spot(card.id, card))}
      </div>
    </div>
  );
}

function placeOf(move: Move): string | undefined {
  if (move.type === "draw") return move.from;
  return "card" in move ? move.card : undefined;
}

/** A player's phase, cards in hand and groups at that moment. */
function Mat({ view, player }: { readonly view: View; readonly player: SeatedPlayer }): ReactNode {
  const game = useText();
  const { seat, name, character } = player;
  return (
    <li>
      <Avatar character={character} />
      <span className={styles.who}>
        <bdi translate="no">{name}</bdi>{" "}
        <small>
          {hasLaidDown(view, seat)
            ? game("table.cards", { count: view.players[seat]?.handSize })
            : game("table.phase", { number: phasePlayed(view, seat) + 1 })}
        </small>
      </span>
      <span className={styles.groups}>
        {view.laid[seat]?.map((group) => (
          <span key={group.cards[0]?.id} role="img" aria-label={groupName(game, group, name)}>
            <Tiles tiles={tilesOf(group)} />
          </span>
        ))}
      </span>
    </li>
  );
}

/** The sign that ties a card to the sentence about it. */
export function Mark({ of }: { readonly of: "played" | "advised" }): ReactNode {
  return (
    <span className={styles.mark} data-mark-of={of}>
      <Icon name={of === "played" ? "close" : "check"} size="1em" strokeWidth={4} />
    </span>
  );
}
