import type { ReactNode } from "react";
import type { Refusal } from "#engine/result.ts";
import { CodeBox } from "#web/code/CodeBox.tsx";
import { LinkButton } from "#web/controls/LinkButton.tsx";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import { isOutage } from "#web/room/api.ts";
import { Card } from "../contest/Card.tsx";
import { classPath, deskPath, TEACH_PATH } from "../lessons/address.ts";
import { Note } from "../page/Note.tsx";
import { ThemedPage } from "../page/ThemedPage.tsx";
import styles from "./NotOpened.module.css";
import { useText } from "./text/text.ts";

/** A browser with no player at all is told the same as another class's teacher. */
const NOT_THE_TEACHER = ["not-the-teacher", "no-player"];

interface Props {
  readonly group: string;
  /** Absent while the first answer is on its way. */
  readonly refusal?: Refusal;
}

/** Stands in for a class's or a lesson's page that has no answer to show. */
export function NotOpened({ group, refusal }: Props): ReactNode {
  const t = useText();
  return (
    <ThemedPage title={t("refused.page")}>
      {refusal ? (
        <Card>
          {NOT_THE_TEACHER.includes(refusal.code) ? (
            <NotTheTeacher group={group} />
          ) : (
            <>
              <h2>{t("refused.title")}</h2>
              <p role="alert">{t.refusal(refusal)}</p>
              {isOutage(refusal) ? (
                <p>{t("refused.retrying")}</p>
              ) : (
                <LinkButton primary href={`~${classPath(group)}`}>
                  {t("lesson.toClass")}
                </LinkButton>
              )}
              <LinkButton href={`~${TEACH_PATH}`}>{t("class.toClasses")}</LinkButton>
            </>
          )}
        </Card>
      ) : (
        <FirstPaint />
      )}
    </ThemedPage>
  );
}

function NotTheTeacher({ group }: { readonly group: string }): ReactNode {
  const t = useText();
  return (
    <>
      <h2>{t("refused.notTeacher.title")}</h2>
      <p role="alert">{t("refused.notTeacher.body")}</p>
      <p>{t("refused.notTeacher.link")}</p>
      <CodeBox />
      <LinkButton href={`~${deskPath(group)}`}>{t("refused.notTeacher.pupil")}</LinkButton>
      <LinkButton href={`~${TEACH_PATH}`}>{t("class.toClasses")}</LinkButton>
    </>
  );
}

/** Says that the page has stopped updating. */
export function CutOff({ isCutOff }: { readonly isCutOff: boolean }): ReactNode {
  const t = useText();
  return (
    <div role="status" className={styles.cutOff}>
      {isCutOff && <Note>{t("refused.cutOff")}</Note>}
    </div>
  );
}
