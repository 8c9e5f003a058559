import clsx from "clsx";
import { type ReactNode, useId } from "react";
import { Button } from "#web/controls/Button.tsx";
import { ConfirmButton } from "#web/controls/Confirm.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useText } from "../../text/text.ts";
import { GuestFace, Robot } from "../room/Player.tsx";
import { SkyPage } from "../SkyPage.tsx";
import { Thermometer } from "../Thermometer.tsx";
import { MARKS } from "../Verdict.tsx";
import { nameRival } from "./Lead.tsx";
import { eraseRecord, MOST_IN_FULL, type Rival } from "./played-games.ts";
import styles from "./RecordScreen.module.css";
import { gamesIn, keyOf, type Standing, useStandings } from "./standings.ts";

/** How the player stands against everyone that they have played. */
export function RecordScreen({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  const standings = useStandings();
  return (
    <SkyPage withLand title={t("record.title")} className={styles.screen}>
      <header>
        <h1 tabIndex={-1}>{t("record.title")}</h1>
        <Button primary={standings.length === 0} onClick={onClose}>
          {t("toLobby")}
        </Button>
      </header>
      {standings.length === 0 ? (
        <div className={clsx(styles.body, styles.empty)}>
          <Thermometer warmth={0.7} />
          <p>{t("record.empty")}</p>
        </div>
      ) : (
        <div className={styles.body}>
          <div className={styles.cards}>
            {standings.map((standing) => (
              <RivalCard key={keyOf(standing.rival)} standing={standing} />
            ))}
          </div>
          <footer>
            <p className={styles.kept}>{t("record.kept", { most: MOST_IN_FULL })}</p>
            <ConfirmButton
              label={t("record.erase.button")}
              title={t("record.erase.title")}
              body={t("record.erase.body")}
              confirm={t("record.erase.confirm")}
              onConfirm={eraseRecord}
            />
          </footer>
        </div>
      )}
    </SkyPage>
  );
}

const FINISHES = ["won", "lost", "drawn"] as const;
const FORM_MARKS = { won: MARKS.CORRECT, lost: "m7 7 10 10M17 7 7 17", drawn: MARKS.SAME };

function RivalCard({ standing }: { readonly standing: Standing }): ReactNode {
  const { rival, score, tricky, stoodIn, unfinished, form, play } = standing;
  const t = useText();
  const headingId = useId();
  const notes = [
    gamesIn(tricky) > 0 && t("record.tricky", tricky),
    gamesIn(stoodIn) > 0 && t("record.stoodIn", stoodIn),
    unfinished > 0 && t("record.unfinished", { count: unfinished }),
    play.guesses > 0 && t("record.play", { count: play.guesses, sound: play.guesses - play.slips }),
  ].filter((note) => note !== false);

  return (
    <article aria-labelledby={headingId} className={styles.card}>
      <Portrait rival={rival} />
      <h2 id={headingId}>
        <bdi>{nameRival(rival, t)}</bdi>
      </h2>
      {form.length > 0 && (
        <ol aria-label={t("record.form")} className={styles.form}>
          {form.map(({ id, result }) => (
            <li key={id} data-result={result}>
              <Icon path={FORM_MARKS[result]} size="1em" strokeWidth={3.6} />
              <span className="for-screen-readers">{t(`record.finish.${result}`)}</span>
            </li>
          ))}
        </ol>
      )}
      <dl className={styles.score}>
        {FINISHES.map((finish) => (
          <div key={finish} data-result={finish}>
            <dt>{t(`record.score.${finish}`)}</dt>
            <dd>{score[finish]}</dd>
          </div>
        ))}
      </dl>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </article>
  );
}

function Portrait({ rival }: { readonly rival: Rival }): ReactNode {
  if (rival.kind === "person") return <GuestFace className={styles.face} />;
  return (
    <Robot opponent={rival.kind === "model" ? rival.model : "sparky"} className={styles.face} />
  );
}
