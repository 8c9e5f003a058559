import type { ReactNode } from "react";
import { IconButton } from "#web/controls/Button.tsx";
import { NoticeSlot } from "#web/controls/Notice.tsx";
import { useBack } from "#web/frame/back.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import type { Background } from "../../theme/art.ts";
import { soundButtons } from "../audio/sounds.ts";
import { RulesButton } from "../Rules.tsx";
import { Scene, SceneTitle } from "../Scene.tsx";
import styles from "./EndingScene.module.css";

interface Props {
  readonly view: View;
  readonly background: Background;
  /** What stands in the sunburst, such as an `<img>`. */
  readonly picture: ReactNode;
  readonly title: ReactNode;
  /** One line under the title. */
  readonly caption: string;
  /** Goes back for a last look at the table. */
  readonly onLook: () => void;
  /** The buttons that stay in view. */
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

/** The screen that any game ends on: a picture and a headline, a board of results, and ways on. */
export function EndingScene(props: Props): ReactNode {
  const { view, background, picture, title, caption, onLook, actions, children } = props;
  const t = useText();
  useBack(onLook);

  return (
    <Scene grows background={background} className={styles.over} onClick={soundButtons}>
      <div className={styles.corners}>
        <IconButton icon="back" label={t("results.look")} onClick={onLook} />
        <RulesButton house={view} />
      </div>
      <header className={styles.podium}>
        <NoticeSlot className={styles.notices} />
        <div className={styles.cheer}>{picture}</div>
        <SceneTitle>{title}</SceneTitle>
        <p>{caption}</p>
      </header>
      <div className={styles.board}>{children}</div>
      <div className={styles.actions}>{actions}</div>
    </Scene>
  );
}
