import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import { ARCHIVE } from "./addresses.ts";
import { LinkButton } from "./LinkButton.tsx";
import { Picture } from "./Picture.tsx";

export function ArchiveLink(): ReactNode {
  const t = useText();
  return (
    <LinkButton href={ARCHIVE}>
      <Picture name="calendar" />
      {t("daily.archive.title")}
    </LinkButton>
  );
}
