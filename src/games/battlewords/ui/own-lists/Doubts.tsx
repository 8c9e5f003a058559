import type { ReactNode } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import { useText } from "../../text/text.ts";
import type { Answers, Doubt } from "../../words/own/parsed-list.ts";
import { clip } from "./clip.ts";
import { Note } from "./Note.tsx";

interface Props {
  readonly doubts: readonly Doubt[];
  readonly onAnswer: (answer: Answers) => void;
}

/** Asks about each place that reads two ways, and shows which way it is being read. */
export function Doubts({ doubts, onAnswer }: Props): ReactNode {
  const t = useText();
  return doubts.map(({ question, text, answer }) => (
    <Note key={question}>
      <Choice
        label={t(`ownLists.doubt.${question}.ask`, { text: clip(text) })}
        options={(["yes", "no"] as const).map((value) => ({
          value,
          label: t(`ownLists.doubt.${question}.${value}`),
        }))}
        value={answer ? "yes" : "no"}
        onChange={(value) => onAnswer({ [question]: value === "yes" })}
      />
    </Note>
  ));
}
