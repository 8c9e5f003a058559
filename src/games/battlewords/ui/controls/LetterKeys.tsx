import clsx from "clsx";
import type { ReactNode } from "react";
import type { Language } from "#engine/language.ts";
import { Icon } from "#web/controls/Icon.tsx";
import { useLanguage } from "#web/text/language.ts";
import { useText } from "../../text/text.ts";
import { playSound } from "../audio/sounds.ts";
import styles from "./LetterKeys.module.css";
import type { Guessing } from "./useGuessing.ts";

/** The rows of each language's usual keyboard, with Ñ where there is room for it. */
const LAYOUTS: Readonly<Record<Language, readonly string[]>> = {
  en: ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"],
  es: ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"],
  fr: ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBNÑ"],
};

interface Props {
  readonly guessing: Guessing;
  /** The language of the hidden words, if it is known. */
  readonly words?: Language;
  /** Whether the words can have spaces, hyphens and apostrophes. */
  readonly hasPhrases: boolean;
}

/** A keyboard small enough to leave the whole board in view. */
export function LetterKeys({ guessing, words, hasPhrases }: Props): ReactNode {
  const t = useText();
  const [top, middle, bottom] = keyRows(useLanguage(), words);

  function write(text: string): void {
    playSound("key");
    guessing.write(text);
  }

  const keysFor = (letters = ""): ReactNode =>
    [...letters].map((letter) => (
      <Key key={letter} onPress={() => write(guessing.text.get() + letter)}>
        {letter}
      </Key>
    ));

  const separator = (name: "apostrophe" | "hyphen" | "space", text: string): ReactNode =>
    hasPhrases && (
      <Key label={t(`keys.${name}`)} onPress={() => write(guessing.text.get() + text)}>
        {name === "space" ? <Icon path="M4 12v5h16v-5" size="1em" /> : text}
      </Key>
    );

  return (
    <fieldset
      aria-label={t("keys.label")}
      className={clsx(styles.keys, hasPhrases && styles.eleven)}
      data-repeats
    >
      <div>
        {keysFor(top)}
        {separator("apostrophe", "'")}
      </div>
      <div>
        {keysFor(middle)}
        {separator("hyphen", "-")}
      </div>
      <div>
        <Key wide label={t("keys.hide")} onPress={guessing.close}>
          <Icon path="m5 9 7 7 7-7" size="1.3em" strokeWidth={2} />
        </Key>
        {keysFor(bottom)}
        {separator("space", " ")}
        <Key wide label={t("keys.erase")} onPress={() => write(guessing.text.get().slice(0, -1))}>
          <Icon path="M9 5h13v14H9l-7-7zM12 9l6 6m0-6-6 6" size="1.3em" strokeWidth={2} />
        </Key>
      </div>
    </fieldset>
  );
}

interface KeyProps {
  readonly label?: string;
  readonly wide?: boolean;
  readonly onPress: () => void;
  readonly children: ReactNode;
}

/** Like a real key, it leaves the focus in the guess box. */
function Key({ label, wide, onPress, children }: KeyProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      className={wide ? styles.wide : undefined}
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      <span translate="no">{children}</span>
    </button>
  );
}

/** The keys for a player's language. Ñ is left off only if neither they nor the words use it. */
export function keyRows(player: Language, words: Language | undefined): readonly string[] {
  const needsEnye = player === "es" || words === "es" || words === undefined;
  return LAYOUTS[player].map((row) => (needsEnye ? row : row.replace("Ñ", "")));
}
