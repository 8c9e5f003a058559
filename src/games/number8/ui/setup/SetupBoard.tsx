import type { ComponentProps, ReactNode } from "react";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import type { HouseOptions } from "../../rules/options.ts";
import { Board } from "../Board.tsx";
import { Options } from "../menu/Options.tsx";
import { RulesButton } from "../Rules.tsx";
import styles from "./Setup.module.css";

interface Props {
  readonly title: string;
  /** The name of the button that calls `onBack`. */
  readonly back: string;
  readonly onBack: () => void;
  readonly house?: HouseOptions;
  /** Stays in one column wherever that fits. */
  readonly narrow?: boolean;
  /** Two parts, which stand side by side on a wide screen. The second is `Terms`. */
  readonly children: ReactNode;
}

/** The menu board on which a game is arranged. */
export function SetupBoard({ house, narrow, ...board }: Props): ReactNode {
  return (
    <Board
      background="krusty-burger"
      className={styles.setup}
      data-narrow={narrow}
      tools={
        <>
          <RulesButton house={house} />
          <SettingsButton>
            <Options />
          </SettingsButton>
        </>
      }
      {...board}
    />
  );
}

/** The part that ends in the button to press next. */
export function Terms(props: ComponentProps<"div">): ReactNode {
  return <div className={styles.terms} {...props} />;
}

/** What stands in that button's way, if anything does. */
export function Fault({ children }: { readonly children?: string }): ReactNode {
  return (
    children && (
      <p role="alert" className={styles.fault}>
        {children}
      </p>
    )
  );
}
