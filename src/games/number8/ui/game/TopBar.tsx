import { type ReactNode, useState } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { IconButton } from "#web/controls/IconButton.tsx";
import { SoundButton } from "#web/sound/SoundButton.tsx";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { LOGO_ART } from "../../theme/art.ts";
import { soundButtons } from "../audio/sounds.ts";
import { RulesButton } from "../Rules.tsx";
import { SceneTitle } from "../Scene.tsx";
import { TwistChip } from "../twists/TwistChip.tsx";
import { TableMenu } from "./TableMenu.tsx";
import styles from "./TopBar.module.css";

interface Props {
  readonly table: TableSnapshot<View>;
  readonly onLeave: () => void;
  /** Drawn at the top of the table's menu. */
  readonly menu?: (close: () => void) => ReactNode;
}

export function TopBar({ table, onLeave, menu }: Props): ReactNode {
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
        <img src={LOGO_ART} alt={t("theme.title")} width={600} height={200} />
        {tied.length > 0 ? t("game.tieBreak") : t("game.round", { number: roundNumber })}
      </SceneTitle>
      {twist && (
        <TwistChip key={round} twist={twist} round={round} playing={stage.kind === "playing"} />
      )}
      <SoundButton />
      <RulesButton house={table.view} />
      {menuOpen && (
        <TableMenu table={table} menu={menu} onClose={() => setMenuOpen(false)} onLeave={onLeave} />
      )}
    </header>
  );
}
