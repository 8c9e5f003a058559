import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { IconButton } from "#web/controls/Button.tsx";
import { soundButtons, useMusic } from "./audio/sounds.ts";
import styles from "./Board.module.css";
import { Scene, SceneTitle } from "./Scene.tsx";

interface Props extends ComponentProps<typeof Scene> {
  readonly title: string;
  /** The name of the button that calls `onBack`. */
  readonly back: string;
  readonly onBack: () => void;
  /** Buttons for the far end of the title's bar. */
  readonly tools?: ReactNode;
}

/** A screen off the main menu: a titled board in front of a picture of the town. */
export function Board(props: Props): ReactNode {
  const { title, back, onBack, tools, className, children, ...scene } = props;
  useMusic("menu");
  return (
    <Scene grows className={clsx(styles.scene, className)} onClick={soundButtons} {...scene}>
      <div className={styles.board}>
        <header>
          <IconButton icon="back" label={back} onClick={onBack} />
          <SceneTitle>{title}</SceneTitle>
          {tools}
        </header>
        {children}
      </div>
    </Scene>
  );
}
