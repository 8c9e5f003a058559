import type { ComponentProps, ReactNode } from "react";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import { ShowOnTvButton } from "#web/watch/TvButton.tsx";
import type { HouseOptions } from "../../rules/options.ts";
import { useText } from "../../text/text.ts";
import { Board } from "../Board.tsx";
import { GameSettings } from "../menu/GameSettings.tsx";
import { useMainMenu } from "../menu/useMainMenu.ts";
import { RulesButton } from "../Rules.tsx";
import styles from "./SetupBoard.module.css";

interface Props {
  readonly title: string;
  /** The name and action of the back button, where it does not lead to the main menu. */
  readonly back?: string;
  readonly onBack?: () => void;
  readonly house?: HouseOptions;
  /** Stays in one column wherever that fits. */
  readonly narrow?: boolean;
  /** Two parts, which stand side by side on a wide screen. The second is `SetupControls`. */
  readonly children: ReactNode;
}

/** The menu board on which a game is arranged. */
export function SetupBoard({ house, narrow, ...board }: Props): ReactNode {
  const t = useText();
  return (
    <Board
      back={t("game.mainMenu")}
      onBack={useMainMenu()}
      background="krusty-burger"
      className={styles.setup}
      data-narrow={narrow}
      tools={
        <>
          <ShowOnTvButton look="icon" />
          <RulesButton house={house} />
          <SettingsButton>
            <GameSettings />
          </SettingsButton>
        </>
      }
      {...board}
    />
  );
}

/** The board's second part, which ends with `SetupActions`. */
export function SetupControls(props: ComponentProps<"div">): ReactNode {
  return <div className={styles.controls} {...props} />;
}

/** The buttons to press next. */
export function SetupActions(props: ComponentProps<"div">): ReactNode {
  return <div className={styles.actions} {...props} />;
}

export function ErrorMessage({ children }: { readonly children?: string }): ReactNode {
  return (
    children && (
      <p role="alert" className={styles.error}>
        {children}
      </p>
    )
  );
}
