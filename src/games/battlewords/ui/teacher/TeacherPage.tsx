import clsx from "clsx";
import { type ComponentProps, type ReactNode, useEffect } from "react";
import { IconLink } from "#web/controls/LinkButton.tsx";
import { focusTitleIfLost } from "#web/frame/focus.ts";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import { ThemedPage } from "../page/ThemedPage.tsx";
import styles from "./TeacherPage.module.css";

interface Props {
  readonly title: string;
  /** A line under the title. */
  readonly subtitle?: ReactNode;
  /** The page above this one. Its `path` is from the site's root. */
  readonly back: { readonly path: string; readonly label: string };
  /** Beside the title, or on a phone under it. They are not printed. */
  readonly actions?: ReactNode;
  /** For the element around `children`, which is a column that takes the rest of the window. */
  readonly className?: string;
  readonly children: ReactNode;
}

/** The frame of a teacher's page. On paper it is black on white. */
export function TeacherPage(props: Props): ReactNode {
  const { title, subtitle, back, actions, className, children } = props;
  useEffect(focusTitleIfLost, []);
  // The link that led here may have been far down another page.
  useEffect(() => void scrollTo(0, 0), []);
  return (
    <ThemedPage title={title} hidesOrb>
      <div className={styles.page}>
        <header className={styles.header}>
          <IconLink href={`~${back.path}`} icon="back" label={back.label} />
          <div className={styles.heading}>
            <h1>{title}</h1>
            {subtitle && <p>{subtitle}</p>}
          </div>
          {actions && <div className={styles.actions}>{actions}</div>}
          <SettingsButton />
        </header>
        <div className={clsx(styles.body, className)}>{children}</div>
      </div>
    </ThemedPage>
  );
}

interface PanelProps extends ComponentProps<"section"> {
  readonly title: string;
  /** Beside the title. */
  readonly aside?: ReactNode;
}

/** A titled box on a teacher's page. */
export function Panel({ title, aside, className, children, ...rest }: PanelProps): ReactNode {
  return (
    <section aria-label={title} className={clsx(styles.panel, className)} {...rest}>
      <div className={styles.panelHeading}>
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
