import { type ReactNode, useState } from "react";
import { ShareButtons } from "./ShareButtons.tsx";
import styles from "./ShareText.module.css";
import { useShareText } from "./text.ts";

interface Props {
  readonly text: string;
  /** Of the button that copies. */
  readonly label: string;
}

/** A few lines to pass on, shown just as they will be sent. */
export function ShareText({ text, label }: Props): ReactNode {
  const t = useShareText();
  const [refused, setRefused] = useState(false);
  return (
    <div className={styles.share}>
      <blockquote>{text}</blockquote>
      <ShareButtons
        label={label}
        text={text}
        sheet={{ text }}
        onCopy={(copied) => setRefused(!copied)}
      />
      {refused && <p role="alert">{t("textNotCopied")}</p>}
    </div>
  );
}
