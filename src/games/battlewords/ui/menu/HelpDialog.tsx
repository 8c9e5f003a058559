import clsx from "clsx";
import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { Custom } from "../../rules/options.ts";
import { STANDARD_LETTERS, tiersFor } from "../../rules/score.ts";
import { letterCount, type View } from "../../rules/view.ts";
import { type Text, useText } from "../../text/text.ts";
import tiles from "../board/Tile.module.css";
import { showsGuide } from "../page/display-settings.ts";
import { useDisplaySetting } from "../page/in-lesson.ts";
import styles from "./HelpDialog.module.css";

interface Step {
  readonly step: "radar" | "choose" | "reveal" | "score";
  readonly body: string;
  /** Which letters of the example word show. */
  readonly showing: readonly number[];
}

function stepsFor(custom: Custom | undefined, t: Text): Step[] {
  const choose: Step[] = custom?.aimed
    ? [{ step: "choose", body: t(`help.choose.${custom.clues}`), showing: [3] }]
    : [];
  return [
    { step: "radar", body: t(custom ? "help.radar.custom" : "help.radar.body"), showing: [] },
    ...choose,
    { step: "reveal", body: t(`help.reveal.${custom?.aimed ? "aimed" : "body"}`), showing: [2] },
    { step: "score", body: t("help.score.body"), showing: [0, 2] },
  ];
}

interface Props {
  /** The board to explain, if not the standard one. */
  readonly view?: View;
  readonly onClose: () => void;
}

export function HelpDialog({ view, onClose }: Props): ReactNode {
  const t = useText();
  const [, setGuide] = useDisplaySetting(showsGuide);

  function startGuide(): void {
    setGuide(true);
    onClose();
  }

  return (
    <Dialog
      title={t("menu.item.help.name")}
      className={styles.help}
      onDismiss={onClose}
      actions={
        <>
          <Button onClick={startGuide}>{t("help.guide")}</Button>
          <Button primary onClick={onClose}>
            {t("help.done")}
          </Button>
        </>
      }
    >
      <div className={styles.steps}>
        {stepsFor(view?.custom, t).map(({ step, body, showing }) => (
          <section key={step} className={styles.step}>
            <h3>{t(`help.${step}.title`)}</h3>
            <Example word={t("help.example")} showing={showing} />
            <p>{body}</p>
          </section>
        ))}
      </div>
      <ul className={styles.tiers}>
        {tiersFor(view ? letterCount(view) : STANDARD_LETTERS)
          .toReversed()
          .map(({ tier, from }) => (
            <li key={tier}>
              <b>{t("help.tierFrom", { from })}</b> {t(`tier.${tier}`)}
            </li>
          ))}
      </ul>
      <p className={styles.note}>{t("help.levels")}</p>
      <p className={styles.keyboard}>
        {t("help.keyboard")} {view?.custom?.aimed && t("help.nextRing")}
      </p>
    </Dialog>
  );
}

interface ExampleProps {
  readonly word: string;
  readonly showing: readonly number[];
}

function Example({ word, showing }: ExampleProps): ReactNode {
  return (
    <div aria-hidden="true" translate="no" className={clsx(styles.example, tiles.tiles)}>
      {[...word].map((letter, index) => {
        const shows = showing.includes(index);
        const ringed = index === word.length - 1 && tiles.ringed;
        return (
          <div
            key={letter}
            className={clsx(tiles.tile, shows ? tiles.letter : tiles.hidden, ringed)}
          >
            {shows && <span>{letter}</span>}
          </div>
        );
      })}
    </div>
  );
}
