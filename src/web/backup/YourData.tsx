import { type ReactNode, use, useRef, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { Confirm } from "../controls/Confirm.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Icon } from "../controls/Icon.tsx";
import { Toggle } from "../controls/Toggle.tsx";
import { Standalone } from "../game-box.ts";
import { useLanguage } from "../text/language.ts";
import { useSharedText } from "../text/text.ts";
import type { ItemCounts } from "./merge.ts";
import { type BackupControls, type BackupResult, useBackup } from "./useBackup.ts";
import styles from "./YourData.module.css";

/** Export, import and delete for everything that this browser has saved, in every game. */
export function YourData(): ReactNode {
  const t = useSharedText();
  const backup = useBackup();
  const { question, outcome } = backup;
  const picker = useRef<HTMLInputElement>(null);
  const actions = [
    ["export", backup.exportAll],
    ["import", () => picker.current?.click()],
    ["unpublish", backup.offerUnpublish],
    ["delete", backup.offerDelete],
  ] as const;
  // A static site has no leaderboards.
  const served = use(Standalone) !== "static";
  const offered = actions.filter(([action]) => served || action !== "unpublish");

  return (
    <div className={styles.data}>
      <p>{t("backup.intro")}</p>
      <OutcomeNotice outcome={question ? undefined : outcome} />
      {offered.map(([action, act]) => (
        <div key={action} className={styles.action}>
          <Button onClick={act}>{t(`backup.${action}.button`)}</Button>
          <p>{t(`backup.${action}.hint`)}</p>
        </div>
      ))}
      <input
        ref={picker}
        hidden
        type="file"
        accept=".json,application/json"
        aria-label={t("backup.import.file")}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) backup.offerImport(file);
          // Cleared, or choosing the same file again would fire no change event.
          target.value = "";
        }}
      />
      {question?.kind === "import" && <ImportDialog question={question} backup={backup} />}
      {question?.kind === "unpublish" && (
        <Confirm
          title={t("backup.unpublish.title")}
          body={t("backup.unpublish.body")}
          confirm={t("backup.unpublish.confirm")}
          onConfirm={backup.confirmUnpublish}
          onCancel={backup.cancel}
        />
      )}
      {question?.kind === "delete" && <DeleteDialog question={question} backup={backup} />}
      {question?.kind === "start-afresh" && (
        <Dialog
          title={t("backup.delete.done")}
          actions={
            <Button primary onClick={() => location.reload()}>
              {t("backup.delete.afresh")}
            </Button>
          }
        />
      )}
    </div>
  );
}

interface DialogProps<Kind> {
  readonly question: Extract<BackupControls["question"], { kind: Kind }>;
  readonly backup: BackupControls;
}

/** Shows what a valid backup would add, and asks before importing it. */
function ImportDialog({ question, backup }: DialogProps<"import">): ReactNode {
  const t = useSharedText();
  const omissions = useLeftOutSentences(question.leftOut);
  const addsAnything = question.adds.length > 0;
  return (
    <Dialog
      title={t(addsAnything ? "backup.import.title" : "backup.import.nothing")}
      onDismiss={backup.cancel}
      actions={
        addsAnything && (
          <>
            <Button onClick={backup.cancel}>{t("cancel")}</Button>
            <Button primary onClick={() => backup.confirmImport(question.theirs)}>
              {t("backup.import.confirm")}
            </Button>
          </>
        )
      }
    >
      {addsAnything && <CountList counts={question.adds} />}
      {omissions.length === 0 && (
        <p>{t(addsAnything ? "backup.import.keeps" : "backup.import.allHere")}</p>
      )}
      {omissions.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </Dialog>
  );
}

function DeleteDialog({ question: { counts }, backup }: DialogProps<"delete">): ReactNode {
  const t = useSharedText();
  const hasKeys = counts.some(({ kind }) => kind === "keys");
  const [withRows, setWithRows] = useState(hasKeys);
  return (
    <Dialog
      title={t("backup.delete.title")}
      onDismiss={backup.cancel}
      actions={
        <>
          <Button onClick={backup.cancel}>{t("cancel")}</Button>
          <Button onClick={() => backup.confirmDelete(withRows)}>
            <Icon name="warning" />
            {t("backup.delete.confirm")}
          </Button>
        </>
      }
    >
      <p>{t("backup.delete.body")}</p>
      <CountList counts={counts} />
      {hasKeys && (
        <Toggle
          label={t("backup.delete.rows")}
          hint={t(withRows ? "backup.delete.rowsGo" : "backup.delete.rowsStay")}
          checked={withRows}
          onChange={setWithRows}
        />
      )}
      <Button primary onClick={backup.exportAll}>
        {t("backup.delete.exportFirst")}
      </Button>
      <OutcomeNotice outcome={backup.outcome} />
    </Dialog>
  );
}

function OutcomeNotice({ outcome }: { readonly outcome?: BackupResult }): ReactNode {
  const t = useSharedText();
  const omissions = useLeftOutSentences(outcome?.kind === "imported" ? outcome.leftOut : []);

  function sentenceFor(result: BackupResult): string {
    if (result.kind === "refused")
      return t(`backup.refusal.${result.refusal.code}`, result.refusal.data);
    if (result.kind !== "imported") return t(`backup.${result.kind}`, result);
    return omissions.length > 0
      ? [t("backup.importedPart"), ...omissions].join("\n")
      : t("backup.imported");
  }

  return (
    <div role="status" className={styles.notice}>
      {outcome && (
        // On a short screen it may appear above what the player has scrolled to.
        <p ref={bringIntoView} data-kind={outcome.kind}>
          <Icon name={outcome.kind === "refused" ? "warning" : "check"} />
          {sentenceFor(outcome)}
        </p>
      )}
    </div>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function CountList({ counts }: { readonly counts: ItemCounts }): ReactNode {
  const t = useSharedText();
  return (
    <ul className={styles.counts}>
      {counts.map(({ kind, count }) => (
        <li key={kind}>{t(`backup.count.${kind}`, { count })}</li>
      ))}
    </ul>
  );
}

/**
 * Says what an import leaves out, and why. Games get their own sentence, because they can be
 * imported later, once the game in progress here is over.
 */
function useLeftOutSentences(leftOut: ItemCounts): string[] {
  const t = useSharedText();
  const language = useLanguage();
  const games = leftOut.find(({ kind }) => kind === "games");
  const others = leftOut
    .filter((each) => each !== games)
    .map(({ kind, count }) => t(`backup.count.${kind}`, { count }).toLocaleLowerCase(language));
  const things = t.list(others);
  return [
    ...(others.length > 0 ? [t("backup.import.differs", { things })] : []),
    ...(games ? [t("backup.import.leftOut", { count: games.count })] : []),
  ];
}
