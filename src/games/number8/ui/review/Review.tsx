import { type ReactNode, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { Refusal } from "#engine/result.ts";
import type { PublicPlace, TableSnapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Choice } from "#web/controls/Choice.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Select } from "#web/controls/Select.tsx";
import { useRequestOnMount } from "#web/state/useRequest.ts";
import type { View } from "../../rules/view.ts";
import { CheckButton } from "../check/CheckButton.tsx";
import type { JournalLoader } from "../check/CheckGame.tsx";
import { type SeatedPlayer, seatedPlayers } from "../players.ts";
import { analyseLuck, analysePlay, type LuckAnalysis } from "./analysis.ts";
import { LuckTables } from "./LuckTables.tsx";
import { Mistakes } from "./Mistakes.tsx";
import styles from "./Review.module.css";
import { useReviewText } from "./text/text.ts";
import { Bubble, Verdict } from "./Verdict.tsx";

/** What is reviewed: the whole game if it is over, or else the round that has just ended. */
export interface Reviewed {
  readonly journal: JournalLoader;
  readonly table: TableSnapshot<View>;
  readonly places: readonly PublicPlace[];
  /** The seats whose moves are reviewed. */
  readonly held: readonly Seat[];
}

interface Props extends Reviewed {
  readonly onClose: () => void;
}

export function Review({ onClose, ...reviewed }: Props): ReactNode {
  const t = useReviewText();
  const { journal, table } = reviewed;
  const { answer, refusal, send } = useRequestOnMount(() => analyseLuck(journal, table));
  return (
    <Dialog
      title={t(table.outcome ? "title.game" : "title.round", { number: table.view.roundNumber })}
      className={styles.review}
      onDismiss={onClose}
    >
      {answer?.ok ? (
        <Contents {...reviewed} luck={answer.value} />
      ) : (
        <Waiting refusal={refusal} onRetry={send} />
      )}
    </Dialog>
  );
}

const WHOLE_GAME = "game";
const PARTS = ["luck", "moves"] as const;
type Part = (typeof PARTS)[number];

function Contents({ luck, ...reviewed }: Reviewed & { readonly luck: LuckAnalysis }): ReactNode {
  const t = useReviewText();
  const { table, places, held } = reviewed;
  const players = seatedPlayers(places, table.view);
  const people = players.filter(({ seat }) => held.includes(seat));
  const [seat, setSeat] = useState(people[0]?.seat ?? 0);
  const [round, setRound] = useState<number | typeof WHOLE_GAME>(WHOLE_GAME);
  const [part, setPart] = useState<Part>("luck");
  const rounds = luck.rounds.filter(
    ({ roundNumber }) => round === WHOLE_GAME || round === roundNumber,
  );
  const { stage, seed } = table.view;
  const winner = stage.kind === "over" && round === WHOLE_GAME ? stage.winner : rounds[0]?.winner;

  return (
    <div className={styles.contents}>
      {(people.length > 1 || luck.rounds.length > 1) && (
        <div className={styles.pickers}>
          {people.length > 1 && (
            <Select
              label={t("pick.player")}
              options={people.map(({ seat, name }) => ({ value: seat, label: name }))}
              value={seat}
              onChange={setSeat}
            />
          )}
          {luck.rounds.length > 1 && (
            <Select
              label={t("pick.rounds")}
              options={[
                { value: WHOLE_GAME, label: t("pick.game") },
                ...luck.rounds.map(({ roundNumber: number }) => ({
                  value: number,
                  label: t("round", { number }),
                })),
              ]}
              value={round}
              onChange={setRound}
            />
          )}
        </div>
      )}
      <Findings
        key={seat}
        {...{ seat, players, winner, part }}
        luck={{ ...luck, rounds }}
        onPart={setPart}
      >
        {seed && (
          <div className={styles.doubt}>
            {t("luck.doubt")}
            <CheckButton {...reviewed} />
          </div>
        )}
      </Findings>
    </div>
  );
}

interface FindingsProps {
  readonly seat: Seat;
  readonly players: readonly SeatedPlayer[];
  /** Its rounds are those that are shown. */
  readonly luck: LuckAnalysis;
  readonly winner: Seat | undefined;
  readonly part: Part;
  readonly onPart: (part: Part) => void;
  /** Drawn under the luck. */
  readonly children: ReactNode;
}

/** One player's review. The luck shows while their moves are still being weighed. */
function Findings(props: FindingsProps): ReactNode {
  const { seat, players, luck, winner, part, onPart, children } = props;
  const t = useReviewText();
  const { answer, refusal, send } = useRequestOnMount(() => analysePlay(luck.span, seat));
  const shown = luck.rounds.map(({ roundNumber }) => roundNumber);
  const play = answer?.ok
    ? answer.value.filter(({ roundNumber }) => shown.includes(roundNumber))
    : undefined;
  return (
    <>
      <div role="status">
        {play ? (
          <Verdict {...{ seat, players, winner, play }} luck={luck.rounds} />
        ) : (
          <Waiting refusal={refusal} onRetry={send} />
        )}
      </div>
      <div className={styles.parts}>
        <Choice
          label={t("part.label")}
          options={PARTS.map((value) => ({ value, label: t(`part.${value}`) }))}
          value={part}
          onChange={onPart}
        />
      </div>
      {part === "luck" ? (
        <LuckTables rounds={luck.rounds} players={players}>
          {children}
        </LuckTables>
      ) : (
        play && <Mistakes play={play} seat={seat} players={players} />
      )}
    </>
  );
}

interface WaitingProps {
  readonly refusal: Refusal | undefined;
  readonly onRetry: () => void;
}

/** Asking again cannot bring back lost moves, or shorten a game. */
const FOR_GOOD = ["moves-lost", "too-long", "not-over"];

function Waiting({ refusal, onRetry }: WaitingProps): ReactNode {
  const t = useReviewText();
  if (!refusal) return <Bubble>{t("thinking")}</Bubble>;
  return (
    <div className={styles.failure}>
      <p role="alert">{t.refusal(refusal)}</p>
      {!FOR_GOOD.includes(refusal.code) && (
        <Button primary onClick={() => onRetry()}>
          {t("again")}
        </Button>
      )}
    </div>
  );
}
