import {
  type Dispatch,
  type ReactNode,
  type RefObject,
  type SetStateAction,
  useEffect,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import type { Seat } from "#engine/game.ts";
import { type Result, refuse } from "#engine/result.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { NO_CONTROL } from "#web/frame/focus.ts";
import { playTones } from "#web/sound/speaker.ts";
import type { View } from "../../rules/game.ts";
import { HIGHEST, LOWEST, parseWholeNumber } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import { drafts } from "../settings.ts";
import styles from "./GuessForm.module.css";
import type { Guessing } from "./guessing.ts";
import { KEY_SOUND } from "./sounds.ts";

interface Props {
  readonly seat: Seat;
  readonly toMove?: Seat;
  readonly table?: TableSnapshot<View>;
  readonly guessing: Guessing;
  readonly online: boolean;
  readonly onAnswer: (answer: Result<void>) => void;
  /** False before a game, and once the other player has left it. */
  readonly inPlay: boolean;
  /** Takes the number pad's place while there is no game in play. */
  readonly prompt?: ReactNode;
}

const MOST_DIGITS = 3;

/** A guess can be typed at any time, and sent only on your turn. */
export function GuessForm(props: Props): ReactNode {
  const { seat, toMove, table, guessing, online, onAnswer, inPlay, prompt } = props;
  const t = useText();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useDraft(table, seat, guessing.sent);
  const [refusedText, setRefusedText] = useState<string>();

  const yourTurn = toMove === seat;
  const maySend = yourTurn && guessing.sent === undefined;
  useTypingAnywhere(input);

  // With a keyboard, the box takes the focus: at the start of a game, and on your turn.
  useEffect(() => {
    const focusIsFree = yourTurn || document.activeElement?.matches(NO_CONTROL);
    if (inPlay && focusIsFree && matchMedia("(pointer: fine)").matches) input.current?.focus();
  }, [yourTurn, inPlay]);

  async function sendGuess(): Promise<void> {
    // The button is about to be disabled, and would drop the focus.
    if (document.activeElement?.matches("[type=submit]:focus-visible")) input.current?.focus();
    press(() => "");
    if (await guessing.guess(parseWholeNumber(typed))) return;
    // The text must be back in the box before it can be selected.
    flushSync(() => {
      setTyped((now) => now || typed);
      setRefusedText(typed);
    });
    if (input.current?.matches(":focus") && input.current.value === typed) input.current.select();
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
        if (maySend) void sendGuess();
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
        // With no connection the history does not show the guess, so it waits here to be sent.
        value={online ? typed : typed || (guessing.sent ?? "")}
        onKeyDown={({ key }) => {
          if (key === "Enter" && toMove !== undefined && !yourTurn)
            onAnswer(refuse("not-your-turn"));
        }}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button primary type="submit" disabled={!maySend}>
        {t("play.guess")}
      </Button>
      <div className={styles.below}>
        {inPlay ? (
          <NumberPad
            // After a refusal, the next digit begins a new number.
            onDigit={(digit) =>
              press((text) => (text === refusedText ? digit : (text + digit).slice(0, MOST_DIGITS)))
            }
            onErase={() => press((text) => text.slice(0, -1))}
          />
        ) : (
          prompt
        )}
      </div>
    </form>
  );
}

interface NumberPadProps {
  readonly onDigit: (digit: string) => void;
  readonly onErase: () => void;
}

function NumberPad({ onDigit, onErase }: NumberPadProps): ReactNode {
  const t = useText();
  const withSound = (action: () => void) => (): void => {
    playTones(KEY_SOUND);
    action();
  };
  return (
    <fieldset
      aria-label={t("play.pad")}
      data-repeats
      className={styles.pad}
      // A click leaves the focus in the guess box, where Enter sends the guess.
      onMouseDown={(event) => event.preventDefault()}
    >
      {[..."1234567890"].map((digit) => (
        <Button key={digit} onClick={withSound(() => onDigit(digit))}>
          {digit}
        </Button>
      ))}
      <Button aria-label={t("play.erase")} className={styles.erase} onClick={withSound(onErase)}>
        <Icon path="M9 5h12v14H9l-6.5-7zM12 9.5l5 5m0-5-5 5" size="1.3em" strokeWidth={2.2} />
      </Button>
    </fieldset>
  );
}

/** What is typed for this seat's next guess. It survives a reload, unless that guess was made. */
function useDraft(
  table: TableSnapshot<View> | undefined,
  seat: Seat,
  sent: number | undefined,
): [string, Dispatch<SetStateAction<string>>] {
  const made = table?.view.guesses.filter((guess) => guess.seat === seat).length;
  const turn = table && `${table.id}:${made}`;
  const [text, setText] = useState(
    () => drafts.get()?.find((draft) => draft.seat === seat && draft.turn === turn)?.text ?? "",
  );

  const unmade = text || `${sent ?? ""}`;
  useEffect(() => {
    if (turn === undefined) return;
    const others = drafts.get()?.filter((draft) => draft.seat !== seat) ?? [];
    const all = unmade ? [...others, { seat, turn, text: unmade }] : others;
    drafts.set(all.length > 0 ? all : undefined);
  }, [seat, turn, unmade]);

  return [text, setText];
}

/** Sends digits and Backspace to `input` wherever the focus is, and Enter if no control has it. */
function useTypingAnywhere(input: RefObject<HTMLInputElement | null>): void {
  useEffect(() => {
    // The browser gives a key's character to whatever has the focus once this returns.
    function redirect({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
      const typing = /^[0-9]$/.test(key) || key === "Backspace";
      if (typing || (key === "Enter" && document.activeElement?.matches(NO_CONTROL)))
        input.current?.focus();
    }
    addEventListener("keydown", redirect);
    return () => removeEventListener("keydown", redirect);
  }, [input]);
}
