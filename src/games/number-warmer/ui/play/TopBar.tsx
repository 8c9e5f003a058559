import type { ReactNode, Ref } from "react";
import { Button, IconButton } from "#web/controls/Button.tsx";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import { useText } from "../../text/text.ts";
import styles from "./Gameplay.module.css";

interface Props {
  /** After a game, NEW GAME is in the ending instead. */
  readonly over: boolean;
  readonly showsHelp: boolean;
  readonly isLeaving: boolean;
  readonly isDealing: boolean;
  readonly helpButton: Ref<HTMLButtonElement>;
  readonly onLeave: () => void;
  readonly onShowHelp: (showsHelp: boolean) => void;
  /** Missing while there is no game to start over. */
  readonly onNewGame?: () => void;
}

export function TopBar(props: Props): ReactNode {
  const { over, showsHelp, isLeaving, isDealing, helpButton, onLeave, onShowHelp, onNewGame } =
    props;
  const t = useText();
  return (
    <div className={styles.bar}>
      <Button aria-busy={isLeaving} onClick={onLeave}>
        {t("toLobby")}
      </Button>
      <IconButton
        ref={helpButton}
        icon="help"
        label={t("play.help")}
        aria-pressed={showsHelp}
        onClick={() => onShowHelp(!showsHelp)}
      />
      <SettingsButton />
      {!over && (
        <Button
          disabled={!onNewGame}
          aria-busy={isDealing}
          className={styles.again}
          onClick={onNewGame}
        >
          {t("play.newGame")}
        </Button>
      )}
    </div>
  );
}
