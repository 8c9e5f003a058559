import type { ReactNode } from "react";
import type { PlainStep } from "../../review/plain-review.ts";
import { writeRuns } from "../../review/wording.ts";
import { useText } from "../../text/text.ts";
import { ChanceTable } from "./ChanceTable.tsx";
import { Choice } from "./Choice.tsx";
import { CloseUp } from "./CloseUp.tsx";
import { GuessLine } from "./GuessLine.tsx";
import { evenly } from "./Strip.tsx";

interface Props {
  readonly step: PlainStep;
  readonly mystery: number;
  readonly names: readonly string[];
}

export function PlainTurn({ step, mystery, names }: Props): ReactNode {
  const t = useText();
  const { guess, previous, before, after } = step;
  const dropped = before.filter((number) => !after.includes(number));
  return (
    <>
      <GuessLine {...{ guess, previous, mystery, dropped }} weights={evenly(after)}>
        <CloseUp {...{ before, after }} />
      </GuessLine>
      <p className="for-screen-readers">
        {t("review.legend.plainWords", { before: writeRuns(before), after: writeRuns(after) })}
      </p>
      <Choice {...{ step, names }} />
      <ChanceTable {...{ step, names }} />
    </>
  );
}
