import { type ReactNode, use } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../../text/text.ts";
import { useNormalGame } from "../contest/useNormalGame.ts";
import type { Source } from "../new-board/source.ts";
import { NewBoard, useNewBoard } from "../new-board/useNewBoard.ts";
import { useNextRules } from "../settings.ts";
import { IN_MENU } from "./dialogs.ts";
import styles from "./Menu.module.css";
import { MenuItem } from "./MenuItem.tsx";
import type { DialogProps } from "./useDialogs.ts";
import { OpenDialog } from "./useDialogs.ts";

export function Menu({ view, onClose }: DialogProps): ReactNode {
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
