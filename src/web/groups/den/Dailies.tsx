import clsx from "clsx";
import { type ReactNode, useId } from "react";
import { Link } from "wouter";
import type { GroupDaily } from "#engine/api/group-view.ts";
import type { DailyResult } from "#engine/api/player.ts";
import buttons from "../../controls/Button.module.css";
import { type GameBox, useBoxWords } from "../../game-box.ts";
import { Portrait } from "../Portrait.tsx";
import { useText } from "../text/text.ts";
import { Crown } from "./Crown.tsx";
import styles from "./Dailies.module.css";
import { type FamilyProps, findBox } from "./family.ts";

/** Everyone's result in each of today's puzzles, side by side. */
export function Dailies({ family }: FamilyProps): ReactNode {
  return family.dailies.map((daily) => {
    const box = findBox(family, daily.game);
    return box?.daily && <Daily key={box.id} family={family} box={box} daily={daily} />;
  });
}

interface DailyProps extends FamilyProps {
  readonly box: GameBox;
  readonly daily: GroupDaily;
}

const INVITATIONS = { playing: "carryOn", played: "see", finished: "see" } as const;

function Daily({ family, box, daily: { results } }: DailyProps): ReactNode {
  const t = useText();
  const titleId = useId();
  const { title } = useBoxWords(box);
  const members = family.members.toSorted((one, other) =>
    compareResults(results[one.id], results[other.id]),
  );
  const best = results[members[0]?.id ?? ""];
  const top = best?.state === "finished" ? best.score : 0;
  const own = results[family.you];
  const invitation = own ? INVITATIONS[own.state] : "play";
  return (
    <section aria-labelledby={titleId}>
      <h2 id={titleId}>{t("den.daily.title", { game: title })}</h2>
      <div className={styles.poster} style={{ "--cardboard": box.colour }}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <ol aria-labelledby={titleId} tabIndex={0}>
          {members.map(({ id, name, picture }) => (
            <li key={id}>
              <bdi translate="no">{name}</bdi>
              <Result result={results[id]} top={top} />
              <Portrait picture={picture} />
              {top > 0 && compareResults(results[id], best) === 0 && (
                <Crown label={t("den.daily.best")} />
              )}
            </li>
          ))}
        </ol>
        <Link
          href={`~/${box.id}${box.daily?.path}`}
          className={clsx(buttons.button, invitation !== "see" && buttons.primary)}
        >
          {t(`den.daily.${invitation}`)}
        </Link>
      </div>
    </section>
  );
}

/** Scores come first, the quicker of two equal ones ahead, and then those who have only begun. */
function compareResults(one?: DailyResult, other?: DailyResult): number {
  if (one?.state === "finished" && other?.state === "finished") {
    return other.score - one.score || one.millis - other.millis;
  }
  const progress = (result?: DailyResult): number =>
    result ? ["playing", "played", "finished"].indexOf(result.state) : -1;
  return progress(other) - progress(one);
}

/** A score is drawn as a step of a podium, as high as its share of the `top` score. */
function Result({ result, top }: { result?: DailyResult; top: number }): ReactNode {
  const t = useText();
  if (result?.state !== "finished") {
    return <span className={styles.pending}>{t(`den.daily.${result?.state ?? "notYet"}`)}</span>;
  }
  const { score, millis } = result;
  const took = Math.floor(millis / 1000);
  return (
    <span className={styles.step} style={{ "--share": score / Math.max(top, 1) }}>
      <b>{score}</b> <small>{t("den.daily.points", { count: score })}</small>{" "}
      <small>
        {t("den.daily.time", {
          minutes: Math.floor(took / 60),
          seconds: `${took % 60}`.padStart(2, "0"),
        })}
      </small>
    </span>
  );
}
