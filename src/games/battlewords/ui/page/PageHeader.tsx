import { type ReactNode, useEffect } from "react";
import { focusTitleIfLost } from "#web/frame/focus.ts";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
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
