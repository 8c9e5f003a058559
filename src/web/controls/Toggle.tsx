import clsx from "clsx";
import { type ReactNode, useId } from "react";
import styles from "./Toggle.module.css";

interface Props {
  readonly label: string;
  readonly hint?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly className?: string;
}

/** A checkbox, drawn as a switch. */
export function Toggle({ label, hint, checked, onChange, className }: Props): ReactNode {
  const id = useId();
  return (
    <label className={clsx(styles.toggle, className)}>
      <span className={styles.words}>
        <b id={`${id}-label`}>{label}</b>
        {hint && <small id={`${id}-hint`}>{hint}</small>}
      </span>
      <input
        type="checkbox"
        aria-labelledby={`${id}-label`}
        aria-describedby={hint && `${id}-hint`}
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}
