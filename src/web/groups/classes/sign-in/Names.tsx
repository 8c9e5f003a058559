import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { GateView, ListedPupil } from "#engine/api/class.ts";
import { Button } from "../../../controls/Button.tsx";
import { ConfirmButton } from "../../../controls/Confirm.tsx";
import { Icon } from "../../../controls/Icon.tsx";
import { useRequest } from "../../../state/useRequest.ts";
import { changeClasses } from "../api.ts";
import { Initial, useByName } from "../Initial.tsx";
import { Refused } from "../Notice.tsx";
import { Screen, useTheme } from "../Screen.tsx";
import { useText } from "../text/text.ts";
import styles from "./Names.module.css";

interface Props {
  readonly group: string;
  readonly view: GateView & { readonly stage: "names" };
  readonly wasSignedOut: boolean;
  readonly onChoose: (pupil: ListedPupil) => void;
  readonly onNew: () => void;
}

/** "Who are you?": a tile for each name. */
export function Names({ group, view, wasSignedOut, onChoose, onNew }: Props): ReactNode {
  const t = useText();
  const { game } = useTheme();
  const [, navigate] = useLocation();
  const pupils = useByName(view.pupils);
  const forgetting = useRequest(() => changeClasses("forget", { group }), {
    onAccepted: () => navigate("~/", { replace: true }),
  });
  return (
    <Screen isWide above={view.className} title={t("names.title")}>
      {wasSignedOut && <Refused refusal={{ code: "signed-out-here" }} />}
      {pupils.length > 0 && (
        <ul aria-label={t("names.list")} className={styles.names}>
          {pupils.map((pupil) => (
            <li key={pupil.id}>
              <Button onClick={() => onChoose(pupil)}>
                <Initial name={pupil.name} />
                <bdi translate="no" style={{ "--letters": longestPart(pupil.name) }}>
                  {pupil.name}
                </bdi>
              </Button>
            </li>
          ))}
        </ul>
      )}
      <div className={styles.unlisted}>
        {view.isOpen ? (
          <Button primary onClick={onNew}>
            <Icon name="plus" />
            {t("names.unlisted")}
          </Button>
        ) : (
          <p>{t("names.closed")}</p>
        )}
      </div>
      <Refused refusal={forgetting.refusal} />
      <div className={styles.small}>
        {view.isTeacher ? (
          <Link href={`~/${game}/teach/${group}`}>{t("names.teacher")}</Link>
        ) : (
          <ConfirmButton
            label={t("names.forget.button")}
            title={t("names.forget.title")}
            body={t("names.forget.body")}
            confirm={t("names.forget.confirm")}
            onConfirm={() => forgetting.send()}
          />
        )}
      </div>
    </Screen>
  );
}

/** The most characters between two places where a line may end. */
function longestPart(name: string): number {
  return Math.max(
    ...name
      .replaceAll("-", "- ")
      .split(" ")
      .map(({ length }) => length),
  );
}
