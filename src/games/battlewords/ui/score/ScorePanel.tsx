import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { useObservable } from "#web/state/observable.ts";
import { WRONG_GUESS_LIMIT } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { Radar } from "../board/Radar.tsx";
import { Timer } from "../clock.tsx";
import { wrongTally } from "../controls/move-text.ts";
import { wordLanguage } from "../known-words.ts";
import { Logbook } from "../lazy.ts";
import { wrongGuessList } from "../page/display-settings.ts";
import styles from "./ScorePanel.module.css";
import { Slots } from "./Slots.tsx";

interface Props {
  readonly view: View;
  /** Whether to draw the radar's scope even on a phone, whose board otherwise shows every ring. */
  readonly needsScope: boolean;
}

export function ScorePanel({ view, needsScope }: Props): ReactNode {
  const t = useText();
  return (
    <div className={styles.frame}>
      <div
        className={clsx(styles.panel, view.custom && styles.custom, needsScope && styles.scoped)}
      >
        <div className={styles.scope}>
          <Radar view={view} />
        </div>
        <dl className={styles.totals}>
          <div>
            <dt>{t("panel.score")}</dt>
            <dd key={view.score} className={styles.score}>
              {view.score}
            </dd>
          </div>
          <div>
            <dt>{t("panel.time")}</dt>
            <dd>
              <Timer clock={view.clock} />
            </dd>
          </div>
        </dl>
        <Slots view={view} />
        <WrongGuesses view={view} />
        <LogbookButton view={view} />
      </div>
    </div>
  );
}

const LAMPS = Array.from({ length: WRONG_GUESS_LIMIT }, (_, lamp) => lamp);

/** The count, and the guesses themselves: newest first, as practice can outgrow the space. */
function WrongGuesses({ view }: { readonly view: View }): ReactNode {
  const t = useText();
  const listed = useObservable(wrongGuessList);
  const { wrongGuesses, variant } = view;
  return (
    <div className={styles.wrong}>
      <p>
        {t("wrong.label")} <b>{wrongTally(view, t)}</b>
        {!variant.practice &&
          LAMPS.map((lamp) => (
            <i key={lamp} className={lamp < wrongGuesses.length ? styles.lit : undefined} />
          ))}
      </p>
      {listed && (
        <ul aria-label={t("wrong.label")}>
          {[...new Set(wrongGuesses.toReversed())].map((guess) => (
            <li key={guess} lang={wordLanguage(variant)} translate="no">
              {guess}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function LogbookButton({ view }: { readonly view: View }): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  const label = t("panel.logbook");
  return (
    <div className={styles.corner}>
      <button
        type="button"
        aria-label={label}
        title={label}
        className={styles.book}
        onClick={() => setOpen(true)}
      >
        <Icon
          path="M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5V20"
          size="1.5em"
          strokeWidth={2}
        />
      </button>
      {open && <Logbook view={view} onClose={() => setOpen(false)} />}
    </div>
  );
}
