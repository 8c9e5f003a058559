import { type ReactNode, useEffect, useRef } from "react";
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
  const heading = useRef<HTMLHeadingElement>(null);
  // Whatever led here has gone from the page, and taken the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <header className={styles.header}>
      {link}
      <div>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {children}
      </div>
      <SettingsButton />
    </header>
  );
}
