import { type ReactNode, use } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../../text/text.ts";
import { Challenges } from "../challenge/Challenges.tsx";
import { useNormalGame } from "../contest/useNormalGame.ts";
import { HelpDialog } from "../dialogs/HelpDialog.tsx";
import { MyWords } from "../my-words/MyWords.tsx";
import type { Source } from "../new-board/source.ts";
import { NewBoard, useNewBoard } from "../new-board/useNewBoard.ts";
import { OwnLists } from "../own-lists/OwnLists.tsx";
import { RecordDialog } from "../record/RecordDialog.tsx";
import { RulesDialog } from "../rule-choices/RulesDialog.tsx";
import { Settings } from "../Settings.tsx";
import { SeedDialog } from "../seed/SeedDialog.tsx";
import { useNextRules } from "../settings.ts";
import styles from "./Menu.module.css";
import { MenuItem } from "./MenuItem.tsx";
import { type DialogName, type DialogProps, OpenDialog } from "./useDialogs.ts";

/** The dialogs that the menu leads to, in its order. */
const IN_MENU = {
  seed: SeedDialog,
  ownLists: OwnLists,
  myWords: MyWords,
  challenges: Challenges,
  record: RecordDialog,
  rules: RulesDialog,
  help: HelpDialog,
};

const DIALOGS = { ...IN_MENU, menu: Menu, settings: Settings };

/** The menu, or another of the dialogs that the top bar leads to. */
export function MenuDialog({
  name,
  ...props
}: DialogProps & { readonly name: DialogName }): ReactNode {
  const Named = DIALOGS[name];
  return <Named {...props} />;
}

function Menu({ view, onClose }: DialogProps): ReactNode {
  const t = useText();
  const isSolo = use(NewBoard) !== undefined;
  return (
    <Dialog title={t("menu.menu")} onDismiss={onClose} className={styles.sheet}>
      <ul className={styles.items}>
        {isSolo ? <SoloItems onClose={onClose} /> : <RankedItems view={view} />}
      </ul>
    </Dialog>
  );
}

function SoloItems({ onClose }: Pick<DialogProps, "onClose">): ReactNode {
  const start = useNewBoard();
  const open = use(OpenDialog);
  const { practice } = useNextRules();
  const places = Object.keys(IN_MENU) as (keyof typeof IN_MENU)[];

  function play(source?: Source): void {
    onClose();
    void start(source);
  }

  return (
    <>
      <MenuItem name="newGame" primary onClick={() => play()} />
      <MenuItem
        name={practice ? "endPractice" : "practice"}
        onClick={() => play({ kind: "settings", practice: !practice })}
      />
      {places.map((name) => (
        <MenuItem key={name} name={name} onClick={() => open(name)} />
      ))}
    </>
  );
}

/** The server lays out a ranked game's board, so nothing here leads to another. */
function RankedItems({ view }: Pick<DialogProps, "view">): ReactNode {
  const open = use(OpenDialog);
  const leave = useNormalGame();
  return (
    <>
      <MenuItem
        name={view.clock.kind === "running" ? "soloFromRunning" : "solo"}
        primary
        onClick={leave}
      />
      <MenuItem name="record" onClick={() => open("record")} />
      <MenuItem name="help" onClick={() => open("help")} />
    </>
  );
}
