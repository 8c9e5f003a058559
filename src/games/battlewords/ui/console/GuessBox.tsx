import clsx from "clsx";
import type { KeyboardEvent, ReactNode, Ref } from "react";
import { Button } from "#web/controls/Button.tsx";
import { useText } from "../text/useText.ts";
import styles from "./GuessBox.module.css";
import type { Draft } from "./useDraft.ts";

/** Safari ends a composition before it reports the Enter that did so, but gives it this code. */
const INPUT_METHOD_KEY_CODE = 229;

const LEAVING_KEYS = ["Escape", "ArrowUp", "ArrowDown"];

interface Props {
  readonly ref: Ref<HTMLInputElement>;
  readonly draft: Draft;
  /** Whether a guess is earned. The box works either way, so that a refusal can explain. */
  readonly earned: boolean;
  /** Whether the game's letter keys stand in for the device's keyboard. */
  readonly hasKeys: boolean;
  readonly onOpen: () => void;
  readonly onGuess: () => void;
  /** Called by the keys that lead back to the board. */
  readonly onLeave: () => void;
}

export function GuessBox(props: Props): ReactNode {
  const { ref, draft, earned, hasKeys, onOpen, onGuess, onLeave } = props;
  const t = useText();

  function onKeyDown(event: KeyboardEvent): void {
    // While it composes, an input method has these keys for choosing among its candidates.
    if (event.nativeEvent.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) {
      if (event.key === "Enter") event.preventDefault();
    } else if (LEAVING_KEYS.includes(event.key)) {
      event.preventDefault();
      onLeave();
    }
  }

  return (
    <form
      className={clsx(styles.box, earned && styles.earned)}
      onSubmit={(event) => {
        event.preventDefault();
        onGuess();
      }}
    >
      <input
        ref={ref}
        type="text"
        aria-label={t("guess.label")}
        placeholder={t("guess.label")}
        value={draft.text}
        inputMode={hasKeys ? "none" : "text"}
        enterKeyHint="go"
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        onChange={(event) => draft.write(event.target.value)}
        onFocus={onOpen}
        onClick={onOpen}
        onKeyDown={onKeyDown}
      />
      <Button type="submit" primary={earned}>
        {t("guess.submit")}
      </Button>
    </form>
  );
}
