import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Seat } from "#engine/game.ts";
import { type Result, refuse } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { NOWHERE } from "#web/frame/focus.ts";
import { HIGHEST, LOWEST, parseWholeNumber } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import styles from "./GuessForm.module.css";
import { NumberPad } from "./NumberPad.tsx";
import type { Draft } from "./useDraft.ts";
import { useTypingAnywhere } from "./useTypingAnywhere.ts";

interface Props {
  readonly seat: Seat;
  readonly toMove?: Seat;
  readonly draft: Draft;
  readonly onGuess: (guess: number) => Promise<Result<void>>;
  readonly onAnswer: (answer: Result<void>) => void;
  readonly insteadOfPad?: ReactNode;
}

const MOST_DIGITS = 3;

/** A guess can be typed at any time, and sent only on your turn. */
export function GuessForm(props: Props): ReactNode {
  const { seat, toMove, draft, onGuess, onAnswer, insteadOfPad } = props;
  const t = useText();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = draft;
  const [sending, setSending] = useState(false);
  const [refusedText, setRefusedText] = useState<string>();

  const yourTurn = toMove === seat;
  const inPlay = !insteadOfPad;
  useTypingAnywhere(input);

  // With a keyboard, the box takes the focus: at the start of a game, and on your turn.
  useEffect(() => {
    const focusIsFree = yourTurn || document.activeElement?.matches(NOWHERE);
    if (inPlay && focusIsFree && matchMedia("(pointer: fine)").matches) input.current?.focus();
  }, [yourTurn, inPlay]);

  async function send(): Promise<void> {
    const guess = parseWholeNumber(typed);
    // The button is about to be disabled, and would drop the focus.
    if (document.activeElement?.matches("[type=submit]:focus-visible")) input.current?.focus();
    setSending(true);
    const answer = guess === undefined ? refuse("not-a-guess") : await onGuess(guess);
    setSending(false);
    setRefusedText(answer.ok ? undefined : typed);
    if (answer.ok) setTyped((now) => (now === typed ? "" : now));
    else if (document.activeElement === input.current) input.current?.select();
    onAnswer(answer);
  }

  function press(edit: (text: string) => string): void {
    setTyped(edit);
    setRefusedText(undefined);
  }

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (yourTurn && !sending) void send();
      }}
    >
      <input
        ref={input}
        aria-label={t("play.yourGuess")}
        aria-invalid={typed === refusedText}
        data-idle={toMove === undefined}
        placeholder={`${LOWEST}–${HIGHEST}`}
        // The pad stands in for a phone's keyboard, which would cover the history.
        inputMode="none"
        autoComplete="off"
        value={typed}
        onKeyDown={({ key }) => {
          if (key === "Enter" && toMove !== undefined && !yourTurn)
            onAnswer(refuse("not-your-turn"));
        }}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button primary type="submit" disabled={!yourTurn || sending}>
        {t("play.guess")}
      </Button>
      <div className={styles.below}>
        {insteadOfPad || (
          <NumberPad
            // After a refusal, the next digit begins a new number.
            onDigit={(digit) =>
              press((text) => (text === refusedText ? digit : (text + digit).slice(0, MOST_DIGITS)))
            }
            onErase={() => press((text) => text.slice(0, -1))}
          />
        )}
      </div>
    </form>
  );
}
