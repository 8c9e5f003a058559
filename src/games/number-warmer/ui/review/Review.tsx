import { type ReactNode, useMemo } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { Icon } from "#web/controls/Icon.tsx";
import { checkFairness } from "../../review/fairness.ts";
import { type FinishedView, hasEnded, type View } from "../../rules/game.ts";
import { type Text, useText } from "../../text/text.ts";
import { guessersOf, nameAt, standInTurns } from "../room/players.ts";
import { Disclosure } from "./Panels.tsx";
import { PlainReview } from "./PlainReview.tsx";
import styles from "./Review.module.css";
import { TrickyReview } from "./TrickyReview.tsx";
import type { Credits } from "./Walkthrough.tsx";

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
  const GameReview = ending.tricky ? TrickyReview : PlainReview;
  return (
    <GameReview key={table.id} {...{ ending, credits, seat, onClose }}>
      <WasItFair ending={ending} seedHash={table.seedHash} />
    </GameReview>
  );
}

/** A model is credited only with the turns that it played itself. */
function giveCredit(snapshot: Snapshot, { guesses }: FinishedView, t: Text): Credits {
  const bySparky = standInTurns(snapshot);
  const sparky = t("ai.name.sparky");
  const names = [nameAt(snapshot, 0), nameAt(snapshot, 1)];
  const guessers = guessersOf(snapshot, guesses, t);
  const helpedSeats = guesses.filter((_, index) => bySparky.has(index + 1)).map(({ seat }) => seat);
  const [helped] = helpedSeats;
  if (helped === undefined) return { names, guessers };

  const name = nameAt(snapshot, helped);
  const played = bySparky.size;
  const turns = guesses.filter(({ seat }) => seat === helped).length;
  const everyTurn = played === turns;
  return {
    names: names.with(helped, everyTurn ? sparky : t("review.standIn.team", { name })),
    guessers,
    helped: helpedSeats,
    note: t(everyTurn ? "review.standIn.all" : "review.standIn.some", { name, played, turns }),
  };
}

const CHECKS = ["seed", "coin", "number", "verdicts"] as const;

function WasItFair({ ending, seedHash }: { ending: FinishedView; seedHash: string }): ReactNode {
  const t = useText();
  const passed = useMemo(() => checkFairness(ending, seedHash), [ending, seedHash]);
  const fair = CHECKS.every((check) => passed[check]);
  return (
    <Disclosure
      title={t("review.fair.title")}
      shortAnswer={t(fair ? "review.fair.yes" : "review.fair.no")}
    >
      <p>{t("review.fair.how")}</p>
      <ul className={styles.checks}>
        {CHECKS.map((check) => (
          <li key={check} data-passed={passed[check]}>
            <Icon name={passed[check] ? "check" : "warning"} />
            {t(`review.fair.${check}.${passed[check] ? "yes" : "no"}`)}
          </li>
        ))}
      </ul>
      {fair && <p>{t("review.fair.proves")}</p>}
      <p>{t("review.fair.limits")}</p>
      <dl className={styles.digits}>
        <dt>{t("review.fair.seedLabel")}</dt>
        <dd translate="no">{ending.revealed.seed}</dd>
        <dt>{t("review.fair.hashLabel")}</dt>
        <dd translate="no">{seedHash}</dd>
      </dl>
    </Disclosure>
  );
}
