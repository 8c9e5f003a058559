import type { ReactNode } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import type { Answers, Doubt } from "../../words/own/reading.ts";
import { clip } from "../text/clip.ts";
import { Note } from "./Note.tsx";
import { useListText } from "./text.ts";

interface Props {
  readonly doubts: readonly Doubt[];
  readonly onAnswer: (answer: Answers) => void;
}

/** Asks about each place that reads two ways, and shows which way it is being read. */
export function Doubts({ doubts, onAnswer }: Props): ReactNode {
  const t = useListText();
  return doubts.map(({ question, text, answer }) => (
    <Note key={question}>
      <Choice
        label={t(`doubt.${question}.ask`, { text: clip(text) })}
        options={(["yes", "no"] as const).map((value) => ({
          value,
          label: t(`doubt.${question}.${value}`),
        }))}
        value={answer ? "yes" : "no"}
        onChange={(value) => onAnswer({ [question]: value === "yes" })}
      />
    </Note>
  ));
}
