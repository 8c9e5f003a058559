import { type ReactNode, useState } from "react";
import { defineLazyWithText, fromExtras } from "#web/frame/lazy.tsx";
import { useText } from "../../text/text.ts";
import { ThemedButton } from "../ThemedButton.tsx";
import type { Reviewed } from "./Review.tsx";
import { loadText } from "./text/text.ts";

const review = defineLazyWithText(() => import("./Review.tsx"), loadText);
const Review = fromExtras(review, "Review");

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
