import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import styles from "./Card.module.css";

interface Props {
  readonly tone: "sound" | "slip" | "plain";
  readonly title: string;
  readonly children: ReactNode;
}

/** What the review makes of one guess. */
export function Card({ tone, title, children }: Props): ReactNode {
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
