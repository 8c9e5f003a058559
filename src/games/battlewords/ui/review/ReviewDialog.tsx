import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Refusal } from "#engine/result.ts";
import { Announcement } from "#web/controls/Announcement.tsx";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { StepPicker } from "#web/controls/StepPicker.tsx";
import { focusIfLost } from "#web/frame/focus.ts";
import { useRequestOnMount } from "#web/state/useRequest.ts";
import type { Review } from "../../review/facts.ts";
import { highlightsOf, type Turn, turnsOf } from "../../review/story.ts";
import { reviewInBackground } from "../../review/worker-client.ts";
import { wordLanguage } from "../known-words.ts";
import { analyse, type GameJournal, type Reviewed } from "./analysis.ts";
import { Overview } from "./Overview.tsx";
import { ROBOT } from "./ParLine.tsx";
import styles from "./ReviewDialog.module.css";
import { nameOf, TurnPage } from "./TurnPage.tsx";
import { useReviewText } from "./text/text.ts";
import { WordLanguage } from "./Word.tsx";

interface Props {
  readonly reviewed: Reviewed;
  readonly onClose: () => void;
}

/** Page 0 is the overview, and each turn has the page of its number. */
export function ReviewDialog({ reviewed, onClose }: Props): ReactNode {
  const t = useReviewText();
  const { answer, refusal, send } = useRequestOnMount(() => analyse(reviewed, reviewInBackground));
  const found = answer?.ok ? answer.value : undefined;
  const turns = useMemo(() => turnsOf(found?.facts.steps ?? []), [found]);
  const [page, setPage] = useState(0);
  return (
    <Dialog
      title={t("title")}
      className={styles.review}
      onDismiss={onClose}
      actions={found && <Picker turns={turns} page={page} onPick={setPage} />}
    >
      {found ? (
        <Pages
          journal={found.journal}
          review={found.facts}
          turns={turns}
          page={page}
          onPick={setPage}
        />
      ) : (
        <Waiting refusal={refusal} onRetry={send} />
      )}
    </Dialog>
  );
}

interface WaitingProps {
  readonly refusal?: Refusal;
  readonly onRetry: () => void;
}

function Waiting({ refusal, onRetry }: WaitingProps): ReactNode {
  const t = useReviewText();
  const isFinal = ["moves-lost", "too-long", "not-your-seat"].includes(refusal?.code ?? "");
  return (
    <div className={styles.waiting}>
      <Icon path={ROBOT} size="4rem" strokeWidth={1.5} />
      <p role="status">{refusal ? t.refusal(refusal) : t("thinking")}</p>
      {refusal && !isFinal && (
        <Button primary onClick={onRetry}>
          {t.room("tryAgain")}
        </Button>
      )}
    </div>
  );
}

interface PickerProps {
  readonly turns: readonly Turn[];
  readonly page: number;
  readonly onPick: (page: number) => void;
}

interface PagesProps extends PickerProps {
  readonly journal: GameJournal;
  readonly review: Review;
}

function Pages({ journal, review, turns, page, onPick }: PagesProps): ReactNode {
  const t = useReviewText();
  const { variant } = journal[0].state;
  const turn = turns[page - 1];
  const top = useRef<HTMLDivElement>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each page is read from its top
  useEffect(() => {
    top.current?.parentElement?.scrollTo({ top: 0 });
    // Whatever had the focus may have gone with the last page.
    focusIfLost(top.current);
  }, [page]);

  return (
    <WordLanguage value={wordLanguage(variant)}>
      <div ref={top} tabIndex={-1} className={styles.page}>
        {turn ? (
          <TurnPage journal={journal} turn={turn} number={page} count={turns.length} />
        ) : (
          <Overview
            review={review}
            variant={variant}
            highlights={highlightsOf(turns)}
            onPick={onPick}
          />
        )}
      </div>
      <Announcement>
        {turn ? t("steps.turn", { number: page, name: nameOf(turn.step, t) }) : t("steps.overview")}
      </Announcement>
    </WordLanguage>
  );
}

const FLAG = "M6 21V4m0 1h12l-3 4 3 4H6";

function Picker({ turns, page, onPick }: PickerProps): ReactNode {
  const t = useReviewText();
  const highlights = highlightsOf(turns);
  return (
    <StepPicker
      labels={{ title: t("steps.title"), previous: t("steps.previous"), next: t("steps.next") }}
      page={page}
      last={turns.length}
      className={styles.picker}
      onPick={onPick}
      buttonFor={(number) => {
        const step = turns[number - 1]?.step;
        if (!step) return { "aria-label": t("steps.overview"), children: <Icon path={ROBOT} /> };
        const highlight = highlights.find(({ turn }) => turn === number - 1);
        const name = t("steps.turn", { number, name: nameOf(step, t) });
        return {
          "aria-label": highlight ? `${name}. ${t(`highlight.${highlight.kind}`)}` : name,
          className: styles[step.kind === "guess" && step.isRight ? "right" : step.kind],
          children: (
            <>
              <Glyph step={step} />
              {highlight && <i className={styles.star} />}
            </>
          ),
        };
      }}
    />
  );
}

function Glyph({ step }: Pick<Turn, "step">): ReactNode {
  switch (step.kind) {
    case "letter":
      return <span translate="no">{step.letter}</span>;
    case "guess":
      return <Icon name={step.isRight ? "check" : "close"} />;
    case "clue":
      return <Icon name="help" />;
    case "gave-up":
      return <Icon path={FLAG} />;
  }
}
