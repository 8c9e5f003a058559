import type { ReactNode } from "react";
import { IconButton } from "#web/controls/IconButton.tsx";
import type { HouseOptions } from "../../rules/options.ts";
import { useMusic } from "../audio/useMusic.ts";
import { soundButtons } from "../button-sounds.ts";
import { RulesButton } from "../RulesButton.tsx";
import { Scene } from "../Scene.tsx";
import { SceneTitle } from "../SceneTitle.tsx";
import { useSingleTap } from "../useSingleTap.ts";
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
export function SetupBoard({ title, back, onBack, house, narrow, children }: Props): ReactNode {
  const singleTap = useSingleTap();
  useMusic("menu");
  return (
    <Scene
      place="krusty-burger"
      className={styles.setup}
      data-narrow={narrow}
      onClick={soundButtons}
      {...singleTap}
    >
      <div className={styles.board}>
        <header>
          <IconButton icon="back" label={back} onClick={onBack} />
          <SceneTitle>{title}</SceneTitle>
          <RulesButton house={house} />
        </header>
        {children}
      </div>
    </Scene>
  );
}

/** The part that ends in the button to press next. */
export function Terms({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.terms}>{children}</div>;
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
