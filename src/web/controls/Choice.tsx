import { type ReactNode, useId } from "react";
import styles from "./Choice.module.css";
import { RadioTile } from "./RadioTile.tsx";

interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  /** Says what it does, where the label could mislead before it is chosen. */
  readonly detail?: string;
  /** The label's language, if it is not the page's. */
  readonly lang?: string;
}

interface Props<Value> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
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
          <RadioTile
            key={option.value}
            name={id}
            lang={option.lang}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          >
            {option.label} {option.detail && <small>{option.detail}</small>}
          </RadioTile>
        ))}
      </div>
      {hint && <p id={id}>{hint}</p>}
    </fieldset>
  );
}
