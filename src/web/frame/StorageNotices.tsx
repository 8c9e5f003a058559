import type { ReactNode } from "react";
import { Icon } from "../controls/Icon.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { dismissTrouble, troubles } from "../saved/trouble.ts";
import { useFrameText } from "../text/frame-text.ts";
import { useWatched } from "../watched.ts";
import styles from "./StorageNotices.module.css";

export function StorageNotices(): ReactNode {
  const t = useFrameText();
  const current = useWatched(troubles);
  return (
    <div className={styles.notices}>
      {current.map((trouble) => (
        <div key={trouble} role="alert" className={styles.notice}>
          <Icon name="warning" />
          <p>{t(`trouble.${trouble}`)}</p>
          <IconButton icon="close" label={t("close")} onClick={() => dismissTrouble(trouble)} />
        </div>
      ))}
    </div>
  );
}
