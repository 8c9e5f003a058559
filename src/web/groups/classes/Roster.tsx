import { type ReactNode, useState } from "react";
import type { ClassView, RosterPupil } from "#engine/api/class.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { Button } from "../../controls/Button.tsx";
import { Confirm } from "../../controls/Confirm.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { Icon, type IconName } from "../../controls/Icon.tsx";
import { NameField } from "../../controls/NameField.tsx";
import { useKeptFocus } from "../../frame/focus.ts";
import { useRequest } from "../../state/useRequest.ts";
import { FormDialog } from "../FormDialog.tsx";
import { Huddle } from "../Portrait.tsx";
import { AddPupilsDialog } from "./add-pupils/AddPupilsDialog.tsx";
import { changeClass, changePupils } from "./api.ts";
import tools from "./ClassTools.module.css";
import { Initial, useByName } from "./Initial.tsx";
import { Done, Refused } from "./Notice.tsx";
import styles from "./Roster.module.css";
import { type SeveralAction, SeveralPupils } from "./SeveralPupils.tsx";
import { useText } from "./text/text.ts";

/** Each is named after its route. */
type Action = SeveralAction | "unlock";

/** A class's pupils, and all that their teacher can do about them. */
export function Roster({ view }: { readonly view: ClassView }): ReactNode {
  const t = useText();
  const pupils = useByName(view.pupils);
  const [isAdding, setIsAdding] = useState(false);
  const [isSelecting, setIsSelecting] = useState(false);
  const [openId, setOpenId] = useState<string>();
  const open = pupils.find(({ id }) => id === openId);
  /** Each action answers with the sentence that says what it did. */
  const { send, answer, refusal, pending } = useRequest(
    async (act: () => Promise<Result<string>> | Result<string>) => act(),
    { concurrent: true },
  );

  async function carryOut(action: Action, pupil?: RosterPupil): Promise<Result<string>> {
    const done = await changeClass(action, { group: view.id, pupil: pupil?.id });
    if (!done.ok) return done;
    return accept(pupil ? t(`pupil.${action}.done`, pupil) : t("roster.unlocked"));
  }

  async function carryOutFor(
    action: SeveralAction,
    chosen: readonly RosterPupil[],
  ): Promise<Result<string>> {
    const done = await changePupils(action, view.id, chosen);
    return done.ok ? accept(t(`several.${action}.done`, { count: chosen.length })) : done;
  }

  const lockedOut = pupils.filter(({ isLockedOut }) => isLockedOut).map(({ name }) => name);
  return (
    <div className={styles.roster} {...useKeptFocus()}>
      <div className={styles.top}>
        <p>{t("roster.count", { count: pupils.length })}</p>
        {pupils.length > 1 && (
          <Button aria-haspopup="dialog" onClick={() => setIsSelecting(true)}>
            {t("several.button")}
          </Button>
        )}
        <Button aria-haspopup="dialog" data-focus-fallback onClick={() => setIsAdding(true)}>
          <Icon name="plus" />
          {t("add.title")}
        </Button>
      </div>
      <Done>{!pending && answer?.ok && answer.value}</Done>
      <Refused refusal={refusal} />
      {lockedOut.length + view.lockedDevices > 0 && (
        <div className={styles.locked}>
          <p>
            {lockedOut.length > 0 && t("roster.lockedPupils", { names: lockedOut })}{" "}
            {view.lockedDevices > 0 && t("roster.lockedDevices", { count: view.lockedDevices })}
          </p>
          <Button onClick={() => send(() => carryOut("unlock"))}>{t("roster.unlockAll")}</Button>
        </div>
      )}
      {pupils.length === 0 ? (
        <div className={styles.empty}>
          <Huddle pictures={["fox", "owl", "frog", "rabbit"]} />
          <p>{t("roster.empty")}</p>
        </div>
      ) : (
        <ul aria-label={t("roster.list")}>
          {pupils.map((pupil) => (
            <li key={pupil.id}>
              <PupilButton pupil={pupil} onClick={() => setOpenId(pupil.id)} />
            </li>
          ))}
        </ul>
      )}
      {isAdding && (
        <AddPupilsDialog
          view={view}
          onClose={() => setIsAdding(false)}
          onAdded={(count) => {
            setIsAdding(false);
            void send(() => accept(t("add.done", { count })));
          }}
        />
      )}
      {isSelecting && (
        <SeveralPupils
          pupils={view.pupils}
          onClose={() => setIsSelecting(false)}
          onAct={(action, chosen) => {
            setIsSelecting(false);
            void send(() => carryOutFor(action, chosen));
          }}
        />
      )}
      {open && (
        <PupilDialog
          group={view.id}
          pupil={open}
          onClose={() => setOpenId(undefined)}
          onAct={(action) => {
            setOpenId(undefined);
            void send(() => carryOut(action, open));
          }}
        />
      )}
    </div>
  );
}

function statusOf(pupil: RosterPupil): "locked" | "in" | "new" | "ready" {
  if (pupil.isLockedOut) return "locked";
  if (pupil.isSignedIn) return "in";
  return pupil.hasPictures ? "ready" : "new";
}

function PupilButton({ pupil, onClick }: { pupil: RosterPupil; onClick: () => void }): ReactNode {
  const t = useText();
  const status = statusOf(pupil);
  return (
    <button type="button" aria-haspopup="dialog" data-status={status} onClick={onClick}>
      <Initial name={pupil.name} />
      <span>
        <bdi translate="no">{pupil.name}</bdi>{" "}
        {status !== "ready" && <small>{t(`roster.status.${status}`)}</small>}
      </span>
    </button>
  );
}

interface PupilProps {
  readonly group: string;
  readonly pupil: RosterPupil;
  readonly onAct: (action: Action) => void;
  readonly onClose: () => void;
}

function PupilDialog({ group, pupil, onAct, onClose }: PupilProps): ReactNode {
  const t = useText();
  const [open, setOpen] = useState<"rename" | SeveralAction>();
  const [name, setName] = useState(pupil.name);
  const close = (): void => setOpen(undefined);
  const opener = (tool: NonNullable<typeof open>, icon: IconName): ReactNode => (
    <Button aria-haspopup="dialog" onClick={() => setOpen(tool)}>
      <Icon name={icon} />
      {t(`pupil.${tool}.button`)}
    </Button>
  );
  return (
    <>
      <Dialog title={pupil.name} onDismiss={onClose}>
        <div className={tools.tools}>
          <p>{t(`pupil.status.${statusOf(pupil)}`)}</p>
          {pupil.isLockedOut && (
            <Button primary onClick={() => onAct("unlock")}>
              <Icon name="check" />
              {t("pupil.unlock.button")}
            </Button>
          )}
          {pupil.hasPictures && opener("reset-pictures", "again")}
          {opener("rename", "settings")}
          {opener("delete-pupil", "bin")}
        </div>
      </Dialog>
      {open === "rename" && (
        <FormDialog
          title={t("pupil.rename.button")}
          button={t("save")}
          Refused={Refused}
          save={async () =>
            name
              ? changeClass("rename-pupil", { group, pupil: pupil.id, name })
              : refuse("no-pupil-name")
          }
          onClose={close}
        >
          <NameField
            label={t("pupil.rename.label")}
            autoComplete="off"
            value={name}
            onChange={setName}
          />
        </FormDialog>
      )}
      {open && open !== "rename" && (
        <Confirm
          title={t(`pupil.${open}.title`, pupil)}
          body={t(`pupil.${open}.body`, pupil)}
          confirm={t(`pupil.${open}.confirm`)}
          onConfirm={() => onAct(open)}
          onCancel={close}
        />
      )}
    </>
  );
}
