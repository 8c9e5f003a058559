import clsx from "clsx";
import type { ReactNode } from "react";
import styles from "./Fitted.module.css";

interface Props {
  readonly children: string;
  readonly isName?: boolean;
  readonly className?: string;
}

/**
 * Words as large as their box allows, up to `--largest`: on one line, or on two if that makes them
 * larger. The box takes its size from outside. One with room for more lines can set `--least`.
 */
export function Fitted({ children, isName, className }: Props): ReactNode {
  const Text = isName ? "bdi" : "span";
  const whole = widthOf(children);
  return (
    <span className={clsx(styles.box, className)}>
      <Text
        translate={isName ? "no" : undefined}
        className={styles.words}
        style={{ "--whole": whole, "--half": widerHalf(children) }}
      >
        {children}
      </Text>
    </span>
  );
}

/** In ems of the title font, erring on the wide side. Measuring would have to wait for the font. */
function widthOf(text: string): number {
  return [...text].reduce((sum, letter) => sum + widthOfLetter(letter), 0.2);
}

function widthOfLetter(letter: string): number {
  if (/[\s'’.,!ijlI]/.test(letter)) return 0.38;
  if (/[mwMW@%]/.test(letter)) return 0.82;
  if (/[a-zà-ÿ-]/.test(letter)) return 0.62;
  return /[\p{Script=Latin}\d]/u.test(letter) ? 0.74 : 1.2;
}

/** In ems. A word is broken only if it is all that there is, and longer than this. */
const LONGEST_WORD = 9;

/** The longer of two lines, at the best place to break. */
function widerHalf(text: string): number {
  const whole = widthOf(text);
  const breaks = [...text.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  if (breaks.length === 0) return Math.min(whole, Math.max(LONGEST_WORD, whole * 0.56));
  return Math.min(
    ...breaks.map((at) => Math.max(widthOf(text.slice(0, at)), widthOf(text.slice(at)))),
  );
}
