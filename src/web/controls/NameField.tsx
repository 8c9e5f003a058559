import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { NAME_LIMIT, playerName } from "#engine/name.ts";
import { useSharedText } from "../text/text.ts";
import styles from "./NameField.module.css";

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  readonly value: string;
  /** Called at each letter with the tidied name, or with "" while there is no valid one. */
  readonly onChange: (name: string) => void;
  /** Called after a change, once the player leaves the field or presses Enter or Escape. */
  readonly onDone?: () => void;
  /** By default, "Your name". */
  readonly label?: string;
  /** A hidden label is still read out, and is the placeholder unless another is given. */
  readonly labelAt?: "above" | "inside" | "hidden";
  readonly hint?: string;
}

/** Takes a player's name, in any script. `className` goes on the box around the label and input. */
export function NameField(props: Props): ReactNode {
  const t = useSharedText();
  const { value, onChange, onDone, label: ownLabel, labelAt, hint, className, ...input } = props;
  const label = ownLabel ?? t("yourName");
  const id = useId();
  // Shown until the field is left, because the tidied name would swallow each space as it is typed.
  const [typed, setTyped] = useState<string>();
  const isHidden = labelAt === "hidden";

  function finish(): void {
    if (typed !== undefined) onDone?.();
    setTyped(undefined);
  }

  return (
    <div data-label={labelAt} className={clsx(styles.field, className)}>
      <label htmlFor={id} className={clsx(isHidden && "for-screen-readers")}>
        {label}
      </label>
      <input
        id={id}
        dir="auto"
        maxLength={NAME_LIMIT}
        autoComplete="nickname"
        autoCapitalize="words"
        spellCheck={false}
        placeholder={isHidden ? label : undefined}
        aria-describedby={hint && `${id}-hint`}
        {...input}
        value={typed ?? value}
        onBlur={finish}
        onKeyDown={({ key, nativeEvent }) => {
          if (["Enter", "Escape"].includes(key) && !nativeEvent.isComposing) finish();
        }}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(playerName.safeParse(target.value).data ?? "");
        }}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
