import { type ReactNode, useEffect } from "react";
import { IconLink } from "#web/controls/LinkButton.tsx";
import { focusTitleIfLost } from "#web/frame/focus.ts";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import { useText } from "../../text/text.ts";
import { SOLO_PATH } from "../contest/address.ts";
import styles from "./PageHeader.module.css";

interface Props {
  /** The way back. */
  readonly link: ReactNode;
  readonly title: string;
  /** Under the title. */
  readonly children?: ReactNode;
}

/** The top of a page that has no board. */
export function PageHeader({ link, title, children }: Props): ReactNode {
  // The link or button that led here has been removed, so the focus needs a new place.
  useEffect(focusTitleIfLost, []);
  return (
    <header className={styles.header}>
      {link}
      <div>
        <h1>{title}</h1>
        {children}
      </div>
      <SettingsButton />
    </header>
  );
}

export function SoloLink(): ReactNode {
  const t = useText();
  return <IconLink href={`~${SOLO_PATH}`} icon="back" label={t("toSolo")} />;
}
