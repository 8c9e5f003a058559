import type { ReactNode } from "react";
import type { Phase } from "../../rules/phases.ts";
import { PhaseCard } from "./PhaseCard.tsx";
import sheet from "./sheet.module.css";

export function PhaseList({ phases }: { readonly phases: readonly Phase[] }): ReactNode {
  return (
    <ol className={sheet.phases}>
      {phases.map((phase, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a list may have the same phase twice
        <li key={index}>
          <PhaseCard phase={phase} number={index + 1} />
        </li>
      ))}
    </ol>
  );
}
