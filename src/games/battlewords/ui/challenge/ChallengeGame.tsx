import clsx from "clsx";
import { type ReactNode, useEffect, useState } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { IconButton } from "#web/controls/IconButton.tsx";
import type { Challenge } from "../../contests/responses.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { ContestGame } from "../contest/ContestGame.tsx";
import { knownChallenges, noteChallenge } from "../contest/known-challenges.ts";
import { type OpenAttempt, useAttempt } from "../contest/useAttempt.ts";
import { resultOf, results } from "../record/results.ts";
import styles from "./ChallengeGame.module.css";
import { Ending } from "./Ending.tsx";
import { Goal } from "./Goal.tsx";
import { LeaderboardDialog } from "./LeaderboardDialog.tsx";
import { LinkDialog } from "./LinkDialog.tsx";
import { Results } from "./Results.tsx";
import { useIsWide } from "./useIsWide.ts";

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
    if (isOpen) noteChallenge(challenge, "player");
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
                label={t("challenge.leaderboard")}
                aria-haspopup="dialog"
                onClick={() => show("leaderboard")}
              />
            )}
          </Goal>
        )}
        result={({ view }, open) => (
          <Ending challenge={challenge} attempt={open} view={view} onShow={show} />
        )}
      >
        {(table, open) => <ResultKeeping id={id} table={table} attempt={open} />}
      </ContestGame>
      {hasColumn && (
        <div className={styles.column}>
          <h2>{t("challenge.leaderboard")}</h2>
          <Results challenge={challenge} />
        </div>
      )}
      {showing === "leaderboard" && <LeaderboardDialog challenge={challenge} onClose={close} />}
      {showing === "link" && <LinkDialog challenge={challenge} onClose={close} />}
    </div>
  );
}

interface KeepingProps {
  readonly id: string;
  readonly table: TableSnapshot<View>;
  readonly attempt: OpenAttempt;
}

/** Puts a finished attempt in the record, once, under the name on its row if it has one. */
function ResultKeeping({ id, table, attempt: { name, unranked } }: KeepingProps): ReactNode {
  const [wasOverAtFirst] = useState(table.view.ending !== undefined);
  useEffect(() => {
    const known = results.find(table.id);
    if (known) {
      if (name && name !== known.name) results.set(table.id, { ...known, name });
      return;
    }
    // The server does not say when a game ended. For an old one, the link's first opening is nearest.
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
