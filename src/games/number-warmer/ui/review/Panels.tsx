import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import styles from "./Panels.module.css";

interface CardProps {
  readonly tone: "sound" | "slip" | "plain";
  readonly title: string;
  readonly children: ReactNode;
}

/** What the review makes of one guess. */
export function Card({ tone, title, children }: CardProps): ReactNode {
  return (
    <div data-tone={tone} className={styles.card}>
      <h4>
        {tone !== "plain" && <Icon name={tone === "slip" ? "warning" : "check"} />}
        {title}
      </h4>
      {children}
    </div>
  );
}

interface DisclosureProps {
  readonly title: string;
  /** Shown beside the title, even while the rest is hidden. */
  readonly shortAnswer?: string;
  readonly children: ReactNode;
}

export function Disclosure({ title, shortAnswer, children }: DisclosureProps): ReactNode {
  return (
    <details className={styles.disclosure}>
      <summary>
        <Icon name="next" />
        <b>{title}</b> <span>{shortAnswer}</span>
      </summary>
      <div>{children}</div>
    </details>
  );
}
