import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import { SideButton } from "./SideButton.tsx";

export function HintButton({ onHint }: { readonly onHint: () => void }): ReactNode {
  const t = useText();
  return <SideButton icon="hint" label={t("hint.action")} onClick={onHint} />;
}
