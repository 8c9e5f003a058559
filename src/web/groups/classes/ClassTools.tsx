// All that changes a class as a whole sits behind one button.

import { type ReactNode, useState } from "react";
import { type ClassView, OFFER_LIFE } from "#engine/api/class.ts";
import { DAY } from "#engine/durations.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { Button } from "../../controls/Button.tsx";
import { Confirm } from "../../controls/Confirm.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { Icon, type IconName } from "../../controls/Icon.tsx";
import { NameField } from "../../controls/NameField.tsx";
import { refreshPlayer } from "../../player/player.ts";
import { ShareLink } from "../../share/Share.tsx";
import { useRequest } from "../../state/useRequest.ts";
import { downloadExport } from "../export-file.ts";
import { FormDialog } from "../FormDialog.tsx";
import { callClass, changeClass, handOverLink } from "./api.ts";
import styles from "./ClassTools.module.css";
import { Done, Refused } from "./Notice.tsx";
import { useText } from "./text/text.ts";

/** Those that ask first are named after their routes. */
type Question = "change-code" | "delete";
type Tool = Question | "rename" | "hand-over";

interface Props {
  readonly view: ClassView;
  /** Called once the class has been deleted. */
  readonly onGone: () => void;
}

export function ClassTools(props: Props): ReactNode {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <Icon name="menu" />
        {t("tools.title")}
      </Button>
      {isOpen && <ToolsDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

interface DialogProps extends Pick<Props, "view"> {
  readonly onClose: () => void;
}

function ToolsDialog({ view, onGone, onClose }: Props & DialogProps): ReactNode {
  const t = useText();
  const group = view.id;
  const [open, setOpen] = useState<Tool>();
  /** Each action answers with the sentence that says what it did. */
  const { send, answer, refusal, pending } = useRequest((act: () => Promise<Result<string>>) =>
    act(),
  );

  const actions: Record<Question | "export", () => Promise<Result<string>>> = {
    async "change-code"(): Promise<Result<string>> {
      const done = await changeClass("change-code", { group });
      return done.ok ? accept(t("tools.change-code.done")) : done;
    },
    async export(): Promise<Result<string>> {
      const exported = await callClass("export", { group });
      if (!exported.ok) return exported;
      return accept(t("tools.export.done", { file: downloadExport("class", exported.value) }));
    },
    async delete(): Promise<Result<string>> {
      const gone = await callClass("delete", { group });
      if (!gone.ok) return gone;
      await refreshPlayer();
      onGone();
      return accept("");
    },
  };

  const opener = (tool: Tool, icon: IconName): ReactNode => (
    <Button aria-haspopup="dialog" onClick={() => setOpen(tool)}>
      <Icon name={icon} />
      {t(`tools.${tool}.button`)}
    </Button>
  );
  const inner = { view, onClose: () => setOpen(undefined) };
  return (
    <>
      <Dialog title={t("tools.title")} onDismiss={onClose}>
        <Done>{!pending && answer?.ok && answer.value}</Done>
        <Refused refusal={refusal} />
        <div className={styles.tools}>
          {opener("rename", "settings")}
          {opener("change-code", "again")}
          {opener("hand-over", "share")}
          <Button onClick={() => send(actions.export)}>
            <Icon name="download" />
            {t("tools.export.button")}
          </Button>
          {opener("delete", "bin")}
        </div>
      </Dialog>
      {open === "rename" && <RenameDialog {...inner} />}
      {open === "hand-over" && <HandOverDialog {...inner} />}
      {(open === "change-code" || open === "delete") && (
        <Confirm
          title={t(`tools.${open}.title`, { name: view.name })}
          body={t(`tools.${open}.body`, { count: view.pupils.length })}
          confirm={t(`tools.${open}.confirm`)}
          onCancel={inner.onClose}
          onConfirm={() => {
            setOpen(undefined);
            void send(actions[open]);
          }}
        />
      )}
    </>
  );
}

function RenameDialog({ view, onClose }: DialogProps): ReactNode {
  const t = useText();
  const [title, setTitle] = useState(view.name);
  return (
    <FormDialog
      title={t("tools.rename.button")}
      button={t("save")}
      Refused={Refused}
      save={async () =>
        title ? changeClass("rename", { group: view.id, title }) : refuse("no-title")
      }
      onClose={onClose}
    >
      <NameField
        label={t("tools.rename.label")}
        autoComplete="off"
        value={title}
        onChange={setTitle}
      />
    </FormDialog>
  );
}

/** The server keeps only a hash of the link, so it can be shown only just after it is made. */
function HandOverDialog({ view, onClose }: DialogProps): ReactNode {
  const t = useText();
  const { id: group, game, isOffered } = view;
  const { send, answer, refusal } = useRequest((route: "offer" | "withdraw-offer") =>
    changeClass<{ token?: string }>(route, { group }),
  );
  const token = answer?.ok ? answer.value.token : undefined;
  const isWithdrawn = answer?.ok === true && token === undefined;
  return (
    <Dialog
      title={t("tools.hand-over.button")}
      className={styles.handOver}
      onDismiss={onClose}
      actions={
        <>
          {isOffered && (
            <Button onClick={() => send("withdraw-offer")}>{t("tools.hand-over.withdraw")}</Button>
          )}
          <Button primary={!token} onClick={() => send("offer")}>
            {t(isOffered ? "tools.hand-over.replace" : "tools.hand-over.make")}
          </Button>
        </>
      }
    >
      <p>{t("tools.hand-over.body", { days: OFFER_LIFE / DAY })}</p>
      <Done>{isWithdrawn && t("tools.hand-over.withdrawn")}</Done>
      {token ? (
        <ShareLink url={handOverLink(game, group, token)} title={t("takeOver.title")} />
      ) : (
        isOffered && <p>{t("tools.hand-over.pending")}</p>
      )}
      <Refused refusal={refusal} />
    </Dialog>
  );
}
