import { type ReactNode, useEffect, useState } from "react";
import { outage } from "../offline/outage.ts";
import { finishedNote, questionNote } from "../saved/copy-notes.ts";
import { copyChoice } from "./choice.ts";
import { CopyQuestion } from "./lazy.ts";

const GAMES_WORTH_KEEPING = 3;

type Props = { readonly className?: string } & (
  | {
      readonly after: "list";
      /** It is too early to ask. A question that is already showing stays. */
      readonly isUnfinished?: boolean;
    }
  | {
      readonly after: "game";
      /** The ID of the table that has just finished. */
      readonly table: string;
      /** How many games the game's own record holds, which may go back further than this count. */
      readonly recorded?: number;
    }
);

/**
 * Put it where a player pauses: under a game's result, or beside their own list. The first time
 * that there is something to lose, it asks whether to keep a copy. Otherwise it draws nothing.
 */
export function CopyOffer(props: Props): ReactNode {
  return import.meta.env.IS_STATIC_SITE ? null : <ServedOffer {...props} />;
}

function ServedOffer(props: Props): ReactNode {
  const [isDue, setIsDue] = useState(false);
  const { table, recorded = 0 } = props.after === "game" ? props : {};
  const isEarly = props.after === "list" && props.isUnfinished;
  useEffect(() => {
    const isUnasked = (copyChoice.get() ?? "unasked") === "unasked" && !questionNote.get();
    if (!isUnasked || isEarly) return;
    const isWorthIt = !table || Math.max(countFinished(table), recorded) >= GAMES_WORTH_KEEPING;
    if (isWorthIt && navigator.onLine && !outage.get()) setIsDue(true);
  }, [isEarly, table, recorded]);
  return isDue && <CopyQuestion after={props.after} className={props.className} />;
}

function countFinished(table: string): number {
  const tables = [...new Set([...(finishedNote.get() ?? []), table])];
  finishedNote.set(tables.slice(-GAMES_WORTH_KEEPING));
  return tables.length;
}
