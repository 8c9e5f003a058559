import type { ReactNode, Ref } from "react";
import { Button } from "#web/controls/Button.tsx";
import { IconButton } from "#web/controls/IconButton.tsx";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import { useText } from "../../text/text.ts";
import styles from "./TopBar.module.css";

interface Props {
  readonly over: boolean;
  readonly helping: boolean;
  readonly helpButton: Ref<HTMLButtonElement>;
  readonly onLeave: () => void;
  readonly onHelp: (helping: boolean) => void;
  /** Missing while there is no game to start over. */
  readonly onNewGame?: () => void;
}

export function TopBar({
  over,
  helping,
  helpButton,
  onLeave,
  onHelp,
  onNewGame,
}: Props): ReactNode {
  const t = useText();
  return (
    <div className={styles.bar}>
      <Button onClick={onLeave}>{t("toLobby")}</Button>
      <IconButton
        ref={helpButton}
        icon="help"
        label={t("play.help")}
        aria-pressed={helping}
        onClick={() => onHelp(!helping)}
      />
      <SettingsButton />
      <Button
        primary={over}
        disabled={!onNewGame}
        className={over && onNewGame ? styles.beckoning : undefined}
        onClick={onNewGame}
      >
        {t("play.newGame")}
      </Button>
    </div>
  );
}
