import { type ReactNode, useState } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { Button, IconButton } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { SettingsDialog } from "#web/settings/SettingsDialog.tsx";
import { SoundButton } from "#web/sound/SoundButton.tsx";
import { useSharedText } from "#web/text/text.ts";
import { ShowOnTvButton } from "#web/watch/TvButton.tsx";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { LOGO_ART } from "../../theme/art.ts";
import { soundButtons } from "../audio/sounds.ts";
import { FairDeal } from "../check/FairDeal.tsx";
import dialog from "../dialog.module.css";
import { GameSettings } from "../menu/GameSettings.tsx";
import { RulesButton } from "../Rules.tsx";
import { SceneTitle } from "../Scene.tsx";
import { DonutButton, ThemedButton } from "../ThemedButton.tsx";
import styles from "./TopBar.module.css";
import { TwistChip } from "./TwistChip.tsx";

interface Props {
  readonly table: TableSnapshot<View>;
  readonly onLeave: () => void;
  /** Said in place of the round's number. */
  readonly title?: string;
  /** A chip that says what this game is played for. */
  readonly goal?: ReactNode;
  /** Drawn in the table's menu, under the buttons that every table has. */
  readonly menu?: (close: () => void) => ReactNode;
}

export function TopBar({ table, onLeave, title, goal, menu }: Props): ReactNode {
  const t = useText();
  const [menuOpen, setMenuOpen] = useState(false);
  const { tied, roundNumber, twist, stage } = table.view;
  const round = `${table.id} ${roundNumber}`;
  return (
    <header className={styles.bar} onClickCapture={soundButtons}>
      <HomeLink />
      <IconButton
        icon="menu"
        label={t("game.menu")}
        aria-haspopup="dialog"
        onClick={() => setMenuOpen(true)}
      />
      <SceneTitle>
        <img src={LOGO_ART} alt={t("box.title")} width={600} height={200} />
        <span>
          {title ??
            (tied.length > 0 ? t("game.tieBreak") : t("game.round", { number: roundNumber }))}
        </span>
      </SceneTitle>
      {goal}
      {twist && (
        <TwistChip
          key={round}
          twist={twist}
          round={round}
          playing={stage.kind === "playing"}
          isCompact={goal !== undefined}
        />
      )}
      <ShowOnTvButton look="indicator" />
      <SoundButton />
      <RulesButton house={table.view}>
        <h3>{t("check.fair.title")}</h3>
        <FairDeal seedHash={table.seedHash} seed={table.view.seed} />
      </RulesButton>
      {menuOpen && <TableMenu menu={menu} onClose={() => setMenuOpen(false)} onLeave={onLeave} />}
    </header>
  );
}

interface MenuProps extends Pick<Props, "onLeave" | "menu"> {
  readonly onClose: () => void;
}

function TableMenu({ onClose, onLeave, menu }: MenuProps): ReactNode {
  const t = useText();
  const shared = useSharedText();
  const [showsSettings, setShowsSettings] = useState(false);
  return (
    <Dialog
      title={t("game.menu")}
      className={dialog.roomy}
      onDismiss={onClose}
      actions={
        <>
          <ThemedButton look="can" onClick={onLeave}>
            {t("game.mainMenu")}
          </ThemedButton>
          <DonutButton onClick={onClose}>{t("game.resume")}</DonutButton>
        </>
      }
    >
      <ShowOnTvButton look="labelled" />
      <Button aria-haspopup="dialog" onClick={() => setShowsSettings(true)}>
        <Icon name="settings" />
        {shared("settings.title")}
      </Button>
      {menu?.(onClose)}

      {showsSettings && (
        <SettingsDialog onClose={() => setShowsSettings(false)}>
          <GameSettings />
        </SettingsDialog>
      )}
    </Dialog>
  );
}
