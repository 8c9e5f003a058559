import type { ReactNode } from "react";
import { ARCHIVE } from "./addresses.ts";
import { LinkButton } from "./LinkButton.tsx";
import { Picture } from "./Picture.tsx";
import { useDailyText } from "./text.ts";

export function ArchiveLink(): ReactNode {
  const t = useDailyText();
  return (
    <LinkButton href={ARCHIVE}>
      <Picture name="calendar" />
      {t("archive.title")}
    </LinkButton>
  );
}
