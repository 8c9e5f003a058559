import clsx from "clsx";
import type { ReactNode } from "react";
import { label } from "../label.ts";
import styles from "./Logo.module.css";

const [FIRST_WORD, SECOND_WORD] = label.title.split(" ");

/** The game's name, as a screen's title. `className` sets its size. */
export function Logo({ className }: { readonly className?: string }): ReactNode {
  return (
    <h1 tabIndex={-1} lang="en" className={clsx(styles.logo, className)}>
      <span>{FIRST_WORD}</span> <span>{SECOND_WORD}</span>
    </h1>
  );
}
