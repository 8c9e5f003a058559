import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { Reviewed } from "./ReviewButton.tsx";
import { useReviewText } from "./text/text.ts";

interface Props extends Reviewed {
  readonly onClose: () => void;
}

export function Review({ onClose }: Props): ReactNode {
  const t = useReviewText();
  return <Dialog title={t("title.game")} onDismiss={onClose} />;
}
