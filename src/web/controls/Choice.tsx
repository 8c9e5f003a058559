import { type ReactNode, useId } from "react";
import styles from "./Choice.module.css";

interface Props<Value> {
  readonly label: string;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** Explains the chosen option. */
  readonly hint?: string;
}

/** A few radio buttons, drawn as one strip. */
export function Choice<Value extends string | number>(props: Props<Value>): ReactNode {
  const { label, options, value, onChange, hint } = props;
  const id = useId();
  return (
    <fieldset className={styles.choice} aria-describedby={hint && id}>
      <legend>{label}</legend>
      <div className={styles.strip}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p id={id}>{hint}</p>}
    </fieldset>
  );
}
