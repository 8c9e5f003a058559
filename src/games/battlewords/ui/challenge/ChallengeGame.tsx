import clsx from "clsx";
import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { IconButton } from "#web/controls/Button.tsx";
import type { Challenge } from "../../contests/responses.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { ContestGame } from "../contest/ContestGame.tsx";
import { knownChallenges, listChallenge } from "../contest/known-challenges.ts";
import { type OpenAttempt, useAttempt } from "../contest/useAttempt.ts";
import { ChallengeEnding, ChallengeLeaderboard, LeaderboardDialog, LinkDialog } from "../lazy.ts";
import { resultOf, results } from "../record/results.ts";
import styles from "./ChallengeGame.module.css";
import { Goal } from "./Goal.tsx";

/** Challenge Mode: the game under its banner, with the leaderboard beside it or a tap away. */
export function ChallengeGame({ challenge }: { readonly challenge: Challenge }): ReactNode {
  const t = useText();
  const { id, variant } = challenge;
  const attempt = useAttempt({ kind: "challenge", id });
  const [showing, show] = useState<"leaderboard" | "link">();
  const close = (): void => show(undefined);
  const isOpen = attempt.status === "open";
  const hasColumn = useIsWide() && isOpen;
  useEffect(() => {
    if (isOpen) listChallenge(challenge, "player");
  }, [challenge, isOpen]);

  return (
    <div className={clsx(hasColumn && styles.wide)}>
      <ContestGame
        attempt={attempt}
        label={t("challenge.label", { name: variant.title || id })}
        onShare={() => show("link")}
        banner={(_, { unranked }) => (
          <Goal challenge={challenge} tag={unranked && t("contest.unranked.tag")}>
            {!hasColumn && (
              <IconButton
                icon="podium"
                label={t("leaderboard.title")}
                aria-haspopup="dialog"
                onClick={() => show("leaderboard")}
              />
            )}
          </Goal>
        )}
        result={({ view }, open) => (
          <ChallengeEnding challenge={challenge} attempt={open} view={view} onShow={show} />
        )}
      >
        {(table, open) => <ResultRecorder id={id} table={table} attempt={open} />}
      </ContestGame>
      {hasColumn && (
        <div className={styles.column}>
          <h2>{t("leaderboard.title")}</h2>
          <ChallengeLeaderboard challenge={challenge} />
        </div>
      )}
      {showing === "leaderboard" && <LeaderboardDialog challenge={challenge} onClose={close} />}
      {showing === "link" && <LinkDialog challenge={challenge} onClose={close} />}
    </div>
  );
}

interface RecorderProps {
  readonly id: string;
  readonly table: TableSnapshot<View>;
  readonly attempt: OpenAttempt;
}

/** Puts a finished attempt in the record, once, under the name on its row if it has one. */
function ResultRecorder({ id, table, attempt: { name, unranked } }: RecorderProps): ReactNode {
  const [wasOverAtFirst] = useState(table.view.ending !== undefined);
  useEffect(() => {
    const known = results.find(table.id);
    if (known) {
      if (name && name !== known.name) results.set(table.id, { ...known, name });
      return;
    }
    // The server does not say when a game ended. For one that was already over, the nearest
    // known time is when its link was first opened.
    const openedAt = wasOverAtFirst ? knownChallenges.find(id)?.since : undefined;
    const result = resultOf(table, openedAt ?? Date.now());
    if (!result) return;
    results.set(table.id, {
      ...result,
      name: name || result.name,
      // The words that a friend missed are not this player's My words.
      list: result.list === "my-words" ? "own" : result.list,
      challenge: id,
      unranked: unranked && true,
    });
  }, [id, table, name, unranked, wasOverAtFirst]);
  return null;
}

/** Wide enough for the leaderboard to stand beside the game without shrinking it much. */
const WIDE = "(min-width: 1280px) and (min-aspect-ratio: 8 / 5) and (min-height: 560px)";

function useIsWide(): boolean {
  return useSyncExternalStore(watchWidth, () => matchMedia(WIDE).matches);
}

function watchWidth(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}
