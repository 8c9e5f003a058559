import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { type FinishedView, hasEnded, type View } from "../../rules/game.ts";
import { type Text, useText } from "../../text/text.ts";
import { nameAt, standInTurns } from "../play/players.ts";
import { PlainReview } from "./PlainReview.tsx";
import { TrickyReview } from "./TrickyReview.tsx";
import type { Credits } from "./Walkthrough.tsx";
import { WasItFair } from "./WasItFair.tsx";

interface Props {
  readonly snapshot: Snapshot<View>;
  readonly seat: Seat;
  readonly onClose: () => void;
}

/** A finished game, guess by guess. It draws nothing for a game that is still being played. */
export function Review({ snapshot, seat, onClose }: Props): ReactNode {
  const t = useText();
  const { table } = snapshot;
  if (!table || !hasEnded(table.view)) return null;
  const ending = table.view;
  const credits = giveCredit(snapshot, ending, t);
  const Game = ending.tricky ? TrickyReview : PlainReview;
  return (
    <Game key={table.id} {...{ ending, credits, seat, onClose }}>
      <WasItFair ending={ending} seedHash={table.seedHash} />
    </Game>
  );
}

/** A model is credited only with the turns that it played itself. */
function giveCredit(snapshot: Snapshot, { guesses }: FinishedView, t: Text): Credits {
  const bySparky = standInTurns(snapshot);
  const sparky = t("review.standIn.name");
  const names = [nameAt(snapshot, 0), nameAt(snapshot, 1)];
  const guessers = guesses.map(({ seat }, index) =>
    bySparky.has(index + 1) ? sparky : nameAt(snapshot, seat),
  );
  const helped = guesses.find((_, index) => bySparky.has(index + 1))?.seat;
  if (helped === undefined) return { names, guessers };

  const name = nameAt(snapshot, helped);
  const played = bySparky.size;
  const turns = guesses.filter(({ seat }) => seat === helped).length;
  const everyTurn = played === turns;
  return {
    names: names.with(helped, everyTurn ? sparky : t("review.standIn.team", { name })),
    guessers,
    note: t(everyTurn ? "review.standIn.all" : "review.standIn.some", { name, played, turns }),
  };
}
