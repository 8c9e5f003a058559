import { type ReactNode, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Choice } from "#web/controls/Choice.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { IconButton } from "#web/controls/IconButton.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { SoundButton } from "#web/sound/SoundButton.tsx";
import { LOGO_ART } from "../../theme/art.ts";
import { RulesButton } from "../RulesButton.tsx";
import { botSpeed, SPEEDS } from "../speed.ts";
import { useTable } from "../table/table-context.ts";
import { useText } from "../text.ts";
import styles from "./TopBar.module.css";

interface Props {
  readonly onNewGame: () => void;
}

export function TopBar({ onNewGame }: Props): ReactNode {
  const t = useText();
  const { view } = useTable();
  const [menuOpen, setMenuOpen] = useState(false);
  const tieBreak = view.tied.length > 0;
  return (
    <header className={styles.bar}>
      <HomeLink />
      <IconButton icon="menu" label={t("menu.title")} onClick={() => setMenuOpen(true)} />
      <h1>
        <img src={LOGO_ART} alt={t("title")} width={600} height={200} />
        {tieBreak ? t("table.tieBreak") : t("table.round", { number: view.roundNumber })}
      </h1>
      <SoundButton />
      <RulesButton />
      {menuOpen && <Menu onClose={() => setMenuOpen(false)} onNewGame={onNewGame} />}
    </header>
  );
}

function Menu({ onClose, onNewGame }: Props & { readonly onClose: () => void }): ReactNode {
  const t = useText();
  const [speed, setSpeed] = useSetting(botSpeed);
  return (
    <Dialog
      title={t("menu.title")}
      onDismiss={onClose}
      actions={<Button onClick={onNewGame}>{t("menu.newGame")}</Button>}
    >
      <Choice
        label={t("menu.speed")}
        options={SPEEDS.map((value) => ({ value, label: t(`menu.speeds.${value}`) }))}
        value={speed}
        onChange={setSpeed}
      />
    </Dialog>
  );
}
