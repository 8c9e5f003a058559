import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "wouter";
import buttons from "#web/controls/Button.module.css";
import styles from "./LinkButton.module.css";

interface Props {
  readonly href: string;
  readonly primary?: boolean;
  readonly children: ReactNode;
}

/** Leads to another page, and looks like a button. */
export function LinkButton({ href, primary, children }: Props): ReactNode {
  return (
    <Link href={href} className={clsx(buttons.button, primary && buttons.primary, styles.link)}>
      {children}
    </Link>
  );
}
