// Who is in the family, how others are invited, and who is asking to come in.

import { type ReactNode, useId, useState } from "react";
import type { Member } from "#engine/api/group.ts";
import { withLanguage } from "#engine/language.ts";
import { Announcement } from "../../controls/Announcement.tsx";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { focusTitleIfLost } from "../../frame/focus.ts";
import { ShareLink } from "../../share/Share.tsx";
import { SpokenCode } from "../../share/SpokenCode.tsx";
import { useRequest } from "../../state/useRequest.ts";
import { useLanguage } from "../../text/language.ts";
import { Portrait } from "../Portrait.tsx";
import { useText } from "../text/text.ts";
import { Refused } from "../Wallpaper.tsx";
import type { FamilyProps } from "./family.ts";
import styles from "./Members.module.css";

/** Everyone's picture in a frame, and an empty frame for the next. */
export function Wall({ family }: FamilyProps): ReactNode {
  const t = useText();
  const [isInviting, setIsInviting] = useState(false);
  return (
    <div className={styles.wall}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul aria-label={t("den.members")} tabIndex={0}>
        {family.members.map(({ id, name, picture }) => (
          <li key={id} data-you={id === family.you}>
            <Portrait picture={picture} alt={t(`picture.${picture}`)} className={styles.frame} />
            <bdi translate="no">{name}</bdi>
            <span className="for-screen-readers">
              {id === family.you && `, ${t("den.you")}`}
              {id === family.owner && `, ${t("den.owner")}`}
            </span>
          </li>
        ))}
      </ul>
      <button type="button" aria-haspopup="dialog" onClick={() => setIsInviting(true)}>
        <span className={styles.frame}>
          <Icon name="plus" size="45%" />
        </span>
        {t("den.invite.button")}
      </button>
      {isInviting && (
        <Dialog title={t("den.invite.title")} onDismiss={() => setIsInviting(false)}>
          <Invitation family={family} />
        </Dialog>
      )}
    </div>
  );
}

/** For a family of one, whose next step is to invite somebody. */
export function FirstInvitation({ family }: FamilyProps): ReactNode {
  const t = useText();
  const titleId = useId();
  return (
    <section aria-labelledby={titleId}>
      <h2 id={titleId}>{t("den.invite.title")}</h2>
      <div className={styles.paper}>
        <Invitation family={family} />
      </div>
    </section>
  );
}

function Invitation({ family: { id, invite, code } }: FamilyProps): ReactNode {
  const t = useText();
  const url = withLanguage(useLanguage(), `${location.origin}/family/join/${id}/${invite}`);
  return (
    <>
      <p>{t("den.invite.link")}</p>
      <ShareLink url={url} title={t("den.invite.share")} />
      <p>{t("den.invite.code", { site: location.host })}</p>
      <SpokenCode label={t("den.invite.codeLabel")} code={code} />
    </>
  );
}

export function Knocks({ family }: FamilyProps): ReactNode {
  const t = useText();
  const titleId = useId();
  const { send, refusal } = useRequest(
    ({ id }: Member, letIn: boolean) => family.ask("answer", { request: id, letIn }),
    // The pressed button goes with its note, once that has been drawn.
    { onAccepted: () => requestAnimationFrame(focusTitleIfLost) },
  );
  const latest = family.newcomers.at(-1);
  return (
    <>
      <Announcement>{latest && t("den.knock.asking", { name: latest.name })}</Announcement>
      <Refused refusal={refusal} />
      {latest && (
        <section aria-labelledby={titleId}>
          <h2 id={titleId}>{t("den.knock.title")}</h2>
          <div className={styles.paper}>
            {family.newcomers.map((newcomer) => (
              <Knock key={newcomer.id} {...newcomer} answer={(letIn) => send(newcomer, letIn)} />
            ))}
            <small>{t("den.knock.hint")}</small>
          </div>
        </section>
      )}
    </>
  );
}

function Knock({ name, picture, answer }: Member & { answer(letIn: boolean): void }): ReactNode {
  const t = useText();
  const id = useId();
  return (
    <fieldset aria-labelledby={id} className={styles.knock}>
      <Portrait picture={picture} alt={t(`picture.${picture}`)} />
      <b id={id}>{t("den.knock.asking", { name })}</b>
      <span>
        <Button onClick={() => answer(false)}>{t("den.knock.turnAway")}</Button>
        <Button primary onClick={() => answer(true)}>
          {t("den.knock.letIn")}
        </Button>
      </span>
    </fieldset>
  );
}
