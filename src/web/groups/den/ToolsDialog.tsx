// All that changes a family sits behind one button: a member's own name and picture, leaving, and
// the owner's tools.

import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Member, Profile } from "#engine/api/group.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { Button } from "../../controls/Button.tsx";
import { Confirm } from "../../controls/Confirm.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { Icon, type IconName } from "../../controls/Icon.tsx";
import { NameField } from "../../controls/NameField.tsx";
import { useRequest } from "../../state/useRequest.ts";
import { changeGroups } from "../api.ts";
import { downloadExport } from "../export-file.ts";
import { FormDialog } from "../FormDialog.tsx";
import { Portrait } from "../Portrait.tsx";
import { ProfileFields } from "../ProfileFields.tsx";
import { useText } from "../text/text.ts";
import { Refused } from "../Wallpaper.tsx";
import { type FamilyProps, findMember } from "./family.ts";
import styles from "./ToolsDialog.module.css";

/** Those that ask first are named after their routes. */
type Question = "remove" | "hand-over" | "change-code" | "leave" | "delete";
type Tool = Question | "profile" | "rename";

interface Props extends FamilyProps {
  readonly onClose: () => void;
}

export function ToolsDialog({ family, onClose }: Props): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const [open, setOpen] = useState<Tool>();
  const own = findMember(family, family.you);
  const isOwner = family.you === family.owner;
  const hasOthers = family.members.length > 1;
  /** Each action answers with the sentence that says what it did. */
  const { send, answer, refusal, pending } = useRequest((act: () => Promise<Result<string>>) =>
    act(),
  );

  async function carryOut(tool: Question, member?: Member): Promise<Result<string>> {
    if (tool === "leave" || tool === "delete") {
      const gone = await changeGroups(tool, { group: family.id });
      if (gone.ok) navigate("~/", { replace: true });
      return gone.ok ? accept("") : gone;
    }
    const done = await family.ask(tool, { member: member?.id });
    return done.ok ? accept(t(`den.tools.${tool}.done`, { name: member?.name })) : done;
  }

  async function exportFamily(): Promise<Result<string>> {
    const exported = await family.ask("export");
    if (!exported.ok) return exported;
    const file = downloadExport("family", exported.value);
    return accept(t("den.tools.export.done", { file }));
  }

  const opener = (tool: Exclude<Tool, "profile">, icon: IconName): ReactNode => (
    <Button aria-haspopup="dialog" onClick={() => setOpen(tool)}>
      <Icon name={icon} />
      {t(`den.tools.${tool}.button`)}
    </Button>
  );
  const inner = { family, onClose: () => setOpen(undefined) };
  return (
    <>
      <Dialog wide title={t("den.tools.title")} onDismiss={onClose}>
        <p role="status" className={styles.done}>
          {!pending && answer?.ok && answer.value}
        </p>
        <Refused refusal={refusal} />
        <div className={styles.tools}>
          <Button aria-haspopup="dialog" onClick={() => setOpen("profile")}>
            {own && <Portrait picture={own.picture} />}
            {t("den.tools.profile")}
          </Button>
          {isOwner ? (
            <>
              {opener("rename", "home")}
              {opener("change-code", "again")}
              {hasOthers && opener("remove", "close")}
              {hasOthers && opener("hand-over", "share")}
              <Button onClick={() => send(exportFamily)}>
                <Icon name="download" />
                {t("den.tools.export.button")}
              </Button>
            </>
          ) : (
            <p>{t("den.tools.ownedBy", { name: findMember(family, family.owner)?.name })}</p>
          )}
          {hasOthers && opener("leave", "back")}
          {isOwner && opener("delete", "bin")}
        </div>
      </Dialog>
      {open === "profile" && own && <ProfileDialog {...inner} own={own} />}
      {open === "rename" && <RenameDialog {...inner} />}
      {open && open !== "profile" && open !== "rename" && (
        <QuestionDialog
          {...inner}
          tool={open}
          onConfirm={(member) => {
            setOpen(undefined);
            void send(() => carryOut(open, member));
          }}
        />
      )}
    </>
  );
}

interface QuestionProps extends Props {
  readonly tool: Question;
  readonly onConfirm: (member?: Member) => void;
}

/** Asks whom, if the tool needs somebody, and then whether to go ahead. */
function QuestionDialog({ family, tool, onConfirm, onClose }: QuestionProps): ReactNode {
  const t = useText();
  const [chosen, setChosen] = useState<Member>();
  const others = family.members.filter(({ id }) => id !== family.you);
  if ((tool === "remove" || tool === "hand-over") && !chosen) {
    return (
      <Dialog wide title={t(`den.tools.${tool}.button`)} onDismiss={onClose}>
        <div className={styles.tools}>
          {others.map((member) => (
            <Button key={member.id} aria-haspopup="dialog" onClick={() => setChosen(member)}>
              <Portrait picture={member.picture} />
              <bdi translate="no">{member.name}</bdi>
            </Button>
          ))}
        </div>
      </Dialog>
    );
  }
  const gaps = { family: family.name, name: chosen?.name };
  const heir = tool === "leave" && family.you === family.owner ? others[0] : undefined;
  const body = t(`den.tools.${tool}.body`, gaps);
  return (
    <Confirm
      title={t(`den.tools.${tool}.title`, gaps)}
      body={heir ? `${body} ${t("den.tools.leave.heir", { name: heir.name })}` : body}
      confirm={t(`den.tools.${tool}.confirm`)}
      onConfirm={() => onConfirm(chosen)}
      onCancel={onClose}
    />
  );
}

function ProfileDialog({ family, own, onClose }: Props & { readonly own: Profile }): ReactNode {
  const t = useText();
  const [profile, setProfile] = useState<Profile>({ name: own.name, picture: own.picture });
  return (
    <FormDialog
      button={t("den.tools.save")}
      Refused={Refused}
      title={t("den.tools.profile")}
      save={async () => (profile.name ? family.ask("profile", profile) : refuse("no-first-name"))}
      onClose={onClose}
    >
      <ProfileFields value={profile} onChange={setProfile} />
    </FormDialog>
  );
}

function RenameDialog({ family, onClose }: Props): ReactNode {
  const t = useText();
  const [title, setTitle] = useState(family.name);
  return (
    <FormDialog
      button={t("den.tools.save")}
      Refused={Refused}
      title={t("den.tools.rename.button")}
      save={async () => (title ? family.ask("rename", { title }) : refuse("no-title"))}
      onClose={onClose}
    >
      <NameField
        label={t("doorstep.familyName")}
        labelAt="inside"
        autoComplete="off"
        value={title}
        onChange={setTitle}
      />
    </FormDialog>
  );
}
