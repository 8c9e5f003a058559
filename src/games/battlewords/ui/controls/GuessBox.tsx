import clsx from "clsx";
import { type KeyboardEvent, type ReactNode, useId } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useObservable } from "#web/state/observable.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { ringLabel, ringName } from "../board/radar-text.ts";
import { chosenRing } from "../board/rings.ts";
import { letterKeys } from "../page/display-settings.ts";
import { useDisplaySetting } from "../page/in-lesson.ts";
import styles from "./GuessBox.module.css";
import type { Guessing } from "./useGuessing.ts";

/** Safari ends a composition before it reports the Enter that did so, but gives it this code. */
const INPUT_METHOD_KEY_CODE = 229;

const LEAVING_KEYS = ["Escape", "ArrowUp", "ArrowDown"];

/** Safari and Edge would otherwise offer to finish the word. React's types lack this attribute. */
const NO_PREDICTIONS = { writingsuggestions: "false" };

interface Props {
  readonly guessing: Guessing;
  readonly view: View;
  /** Called by the keys that lead back to the board. */
  readonly onLeave: () => void;
  /** Called by Enter in an empty box, where there are rings to choose. */
  readonly onNextRing: () => void;
}

/** It lights up when a guess is earned. It works either way, so that a refusal can explain. */
export function GuessBox({ guessing, view, onLeave, onNextRing }: Props): ReactNode {
  const t = useText();
  const [hasKeys] = useDisplaySetting(letterKeys);
  const { box, write, open, close, send, question, sent } = guessing;
  const text = useObservable(guessing.text);
  const ringId = useId();
  const ring = chosenRing(view);
  const earned = view.mayGuess && (ring !== undefined || !view.rings);

  function onKeyDown(event: KeyboardEvent): void {
    // While an input method is composing, it uses these keys to choose among its candidates.
    if (event.nativeEvent.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) {
      if (event.key === "Enter") event.preventDefault();
    } else if (LEAVING_KEYS.includes(event.key)) {
      event.preventDefault();
      close();
      onLeave();
    } else if (event.key === "Enter" && question && event.repeat) {
      event.preventDefault();
    } else if (event.key === "Enter" && view.rings && text === "") {
      event.preventDefault();
      if (!event.repeat) onNextRing();
    }
  }

  return (
    <form
      className={clsx(styles.box, view.custom && styles.custom, earned && styles.earned)}
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      {ring && (
        <div id={ringId} className={styles.ring}>
          <b aria-hidden="true" translate="no">
            {ringLabel(ring, t)}
          </b>
          <span className="for-screen-readers">{ringName(ring, view.rings ?? [], t)}</span>{" "}
          {view.chosen?.article && (
            <span lang={view.variant.language} translate="no">
              {view.chosen.article}
            </span>
          )}
        </div>
      )}
      <input
        ref={box}
        type="text"
        aria-label={t("guess.label")}
        aria-describedby={ring && ringId}
        aria-invalid={question && true}
        placeholder={sent ? t("guess.sent", { word: sent.trim().toUpperCase() }) : t("guess.label")}
        value={text}
        inputMode={hasKeys ? "none" : "text"}
        enterKeyHint="go"
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        {...NO_PREDICTIONS}
        onChange={(event) => write(event.target.value)}
        onFocus={open}
        onClick={open}
        onKeyDown={onKeyDown}
      />
      <Button
        type="submit"
        primary={earned && !question}
        className={question && styles.anyway}
        aria-disabled={question === "new" || undefined}
        // The focus stays in the box, or a phone would put its keyboard away.
        onMouseDown={(event) => event.preventDefault()}
      >
        <span>{t(question ? "guess.anyway" : "guess.submit")}</span>
        {view.custom && <Icon name="check" size="1.6em" strokeWidth={3} />}
      </Button>
    </form>
  );
}
