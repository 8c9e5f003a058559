import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { useText } from "../../text/text.ts";
import type { KnownWord } from "../console/known-word.ts";

/** A word's points, or a cross if it was missed. */
export function Outcome({ word }: { readonly word: KnownWord }): ReactNode {
  const t = useText();
  return word.kind === "solved" ? (
    <small>{t("panel.points", { points: word.points })}</small>
  ) : (
    <small role="img" aria-label={t("panel.missed")}>
      <Icon name="close" />
    </small>
  );
}
