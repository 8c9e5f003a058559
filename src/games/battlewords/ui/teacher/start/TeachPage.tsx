import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ClassSummary } from "#engine/api/class.ts";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { LinkButton } from "#web/controls/LinkButton.tsx";
import { Loading } from "#web/frame/Loading.tsx";
import { SOLO_PATH } from "../../contest/address.ts";
import { classPath, LISTS_PATH, NEW, newLessonPath } from "../../lessons/address.ts";
import { Note } from "../../page/Note.tsx";
import { TeacherPage } from "../TeacherPage.tsx";
import { useText } from "../text/text.ts";
import { STEPS, StepPicture } from "./StepPicture.tsx";
import styles from "./TeachPage.module.css";
import { useTaughtClasses } from "./useTaughtClasses.ts";

/** A teacher's classes, and how a lesson goes. */
export function TeachPage(): ReactNode {
  const t = useText();
  const { answer, refusal, send: retry } = useTaughtClasses();
  const classes = answer?.ok ? answer.value : [];
  return (
    <TeacherPage
      title={t("start.title")}
      back={{ path: SOLO_PATH, label: t("start.toGame") }}
      className={styles.page}
    >
      {refusal && (
        <Note role="alert">
          <p>{t.refusal(refusal)}</p>
          <Button onClick={retry}>{t("start.retry")}</Button>
        </Note>
      )}
      {answer ? (
        <>
          {classes.length > 0 ? <Classes classes={classes} /> : <Welcome />}
          <Steps />
          <p className={styles.small}>{t("start.stored")}</p>
        </>
      ) : (
        <Loading />
      )}
    </TeacherPage>
  );
}

function Welcome(): ReactNode {
  const t = useText();
  return (
    <div className={styles.welcome}>
      <h2>{t("start.pitch")}</h2>
      <p>{t("start.about")}</p>
      <div className={styles.buttons}>
        <LinkButton primary href={`~${newLessonPath()}`}>
          {t("start.first")}
        </LinkButton>
        <ListsLink />
      </div>
    </div>
  );
}

function ListsLink(): ReactNode {
  const t = useText();
  return <LinkButton href={`~${LISTS_PATH}`}>{t("start.lists")}</LinkButton>;
}

function Classes({ classes }: { readonly classes: readonly ClassSummary[] }): ReactNode {
  const t = useText();
  return (
    <section aria-label={t("start.classes")} className={styles.classes}>
      <h2>{t("start.classes")}</h2>
      <ul>
        {classes.map(({ id, name }) => (
          <li key={id}>
            <Link href={`~${classPath(id)}`} className={styles.name}>
              <b dir="auto" translate="no">
                {name}
              </b>
              <Icon name="next" />
            </Link>
            <LinkButton
              primary
              href={`~${newLessonPath({ group: id })}`}
              aria-label={t("start.lessonFor", { name })}
            >
              {t("start.lesson.title")}
            </LinkButton>
          </li>
        ))}
      </ul>
      <div className={styles.buttons}>
        <LinkButton href={`~${newLessonPath({ group: NEW })}`}>
          <Icon name="plus" />
          {t("start.lesson.newClass")}
        </LinkButton>
        <ListsLink />
      </div>
    </section>
  );
}

function Steps(): ReactNode {
  const t = useText();
  return (
    <ol aria-label={t("start.how")} className={styles.steps}>
      {STEPS.map((step) => (
        <li key={step}>
          <StepPicture step={step} />
          <div>
            <h3>{t(`start.step.${step}.title`)}</h3>
            <p>{t(`start.step.${step}.body`)}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
