import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { Choice } from "../controls/Choice.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Icon } from "../controls/Icon.tsx";
import { Toggle } from "../controls/Toggle.tsx";
import { useSharedText } from "../text/text.ts";
import { CountList, OutcomeNotice } from "./Outcome.tsx";
import type { Kept, Reach } from "./server-data.ts";
import { useText } from "./text/text.ts";
import type { DialogProps } from "./useBackup.ts";
import styles from "./YourData.module.css";

/** Lists what will go, from this browser and from the server, and asks first. */
export function DeleteDialog({ question, backup }: DialogProps<"delete">): ReactNode {
  const t = useText();
  const shared = useSharedText();
  const { counts, kept } = question;
  const others = kept.kind === "player" ? kept.others : [];
  const hasOtherBrowser = others.some(({ kind }) => kind === "browser");
  const [chosen, choose] = useState<Reach>(hasOtherBrowser ? "here" : "everywhere");
  const reach = { nothing: "here" as const, unknown: "later" as const, player: chosen }[kept.kind];
  // Another browser keeps the rows, and can still remove them.
  const areRowsShared = hasOtherBrowser && reach === "here";
  const hasKeys = counts.some(({ kind }) => kind === "keys");
  const [wantsRowsGone, setWantsRowsGone] = useState<boolean>();
  const withRows = hasKeys && (wantsRowsGone ?? !areRowsShared);
  const ifRowsStay = areRowsShared ? "rowsShared" : "rowsStay";
  return (
    <Dialog
      wide
      title={t("delete.title")}
      className={styles.deletion}
      onDismiss={backup.cancel}
      actions={
        <>
          <Button primary className={styles.exportFirst} onClick={backup.exportAll}>
            {t("delete.exportFirst")}
          </Button>
          <Button onClick={backup.cancel}>{shared("cancel")}</Button>
          <Button onClick={() => backup.confirmDelete({ kept, reach, withRows })}>
            <Icon name="warning" />
            {t(others.length > 0 && reach === "here" ? "delete.confirmHere" : "delete.confirm")}
          </Button>
        </>
      }
    >
      {others.length > 0 && (
        <Choice
          label={t("delete.reach")}
          options={[
            { value: "here", label: t("delete.here") },
            { value: "everywhere", label: t("delete.everywhere") },
          ]}
          value={chosen}
          onChange={choose}
          hint={t(chosen === "here" ? "delete.hereHint" : "delete.everywhereHint")}
        />
      )}
      {hasKeys && (
        <Toggle
          label={t("delete.rows")}
          hint={t(`delete.${withRows ? "rowsGo" : ifRowsStay}`)}
          checked={withRows}
          onChange={setWantsRowsGone}
        />
      )}
      <p>{t("delete.body")}</p>
      <CountList counts={counts} />
      {kept.kind === "player" && reach === "everywhere" && <OnTheServer kept={kept} />}
      {reach === "later" && <p>{t("delete.unreachable")}</p>}
      <OutcomeNotice outcome={backup.outcome} />
    </Dialog>
  );
}

function OnTheServer({ kept: { player, others } }: { kept: Kept & { kind: "player" } }): ReactNode {
  const t = useText();
  const files = others.filter(({ kind }) => kind === "file").length;
  return (
    <>
      <p>{t("delete.server")}</p>
      <CountList
        counts={[
          { kind: "tables", count: player.tables.length },
          { kind: "groups", count: player.groups.length },
          {
            kind: "classes",
            count: player.classes.filter(({ role }) => role === "teacher").length,
          },
          { kind: "copy", count: Number(player.copy === "on") },
          { kind: "devices", count: others.length - files + 1 },
          { kind: "files", count: files },
        ]}
      />
    </>
  );
}
