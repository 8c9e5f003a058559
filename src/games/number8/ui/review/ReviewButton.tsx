import { type ReactNode, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { PublicPlace, TableSnapshot } from "#engine/room/snapshot.ts";
import { defineLazyWithText, fromExtras } from "#web/frame/lazy.tsx";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import type { JournalLoader } from "../check/CheckGame.tsx";
import { ThemedButton } from "../ThemedButton.tsx";
import { loadText } from "./text/text.ts";

const review = defineLazyWithText(() => import("./Review.tsx"), loadText);
const Review = fromExtras(review, "Review");

/** What is reviewed: the whole game if it is over, or else the round that has just ended. */
export interface Reviewed {
  readonly journal: JournalLoader;
  readonly table: TableSnapshot<View>;
  readonly places: readonly PublicPlace[];
  /** The seats whose moves are reviewed. */
  readonly held: readonly Seat[];
}

interface Props extends Reviewed {
  readonly className?: string;
}

export function ReviewButton({ className, ...reviewed }: Props): ReactNode {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <ThemedButton
        look="ticket"
        aria-haspopup="dialog"
        className={className}
        onClick={() => setIsOpen(true)}
      >
        {t("results.review")}
      </ThemedButton>
      {isOpen && <Review {...reviewed} onClose={() => setIsOpen(false)} />}
    </>
  );
}
