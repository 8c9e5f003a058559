import { type ReactNode, use, useSyncExternalStore } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { NameField } from "#web/controls/NameField.tsx";
import { useObservable } from "#web/observable.ts";
import { forgetName, rememberName } from "#web/saved/player-name.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { ShareGame } from "../challenge/ShareGame.tsx";
import { OpenDialog } from "../menu/useDialogs.ts";
import { keptWords } from "../my-words/kept-words.ts";
import styles from "./ResultExtras.module.css";
import { results } from "./results.ts";
import { SharedResult } from "./SharedResult.tsx";
import { Standing } from "./Standing.tsx";

/** For the game-over dialog: where the game stands in the record, whose it is, and a way to boast. */
export function ResultExtras({ table }: { readonly table: TableSnapshot<View> }): ReactNode {
  const t = useText();
  const result = useSyncExternalStore(results.subscribe, () => results.find(table.id));
  if (!result) return null;
  return (
    <div key={result.table} className={styles.extras}>
      <Standing result={result} />
      <NameField
        labelAt="inside"
        placeholder={t("record.anonymous")}
        enterKeyHint="done"
        value={result.name ?? ""}
        onChange={(name) => results.set(result.table, { ...result, name: name || undefined })}
        // The name that it is left with is the next game's too.
        onDone={() => (result.name ? rememberName(result.name) : forgetName())}
      />
      {result.list === "my-words" && <MissedWordsButton />}
      <ShareGame table={table} isPractice={result.practice === true} />
      <SharedResult result={result} view={table.view} />
    </div>
  );
}

/** After a board of missed words, the way to another while any are still missed. */
function MissedWordsButton(): ReactNode {
  const t = useText();
  const open = use(OpenDialog);
  if (!useObservable(keptWords).some(({ standing }) => standing === "missed")) return null;
  return (
    <Button aria-haspopup="dialog" onClick={() => open("myWords")}>
      <Icon name="again" />
      {t("record.end.missedWords")}
    </Button>
  );
}
