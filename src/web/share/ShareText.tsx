import { type ReactNode, useState } from "react";
import { useSharedText } from "../text/text.ts";
import { ShareButtons } from "./ShareButtons.tsx";
import styles from "./ShareText.module.css";

interface Props {
  readonly text: string;
  /** Of the button that copies. */
  readonly label: string;
}

/** A few lines to pass on, which are shown once the player has tried to copy them. */
export function ShareText({ text, label }: Props): ReactNode {
  const t = useSharedText();
  const [copied, setCopied] = useState<boolean>();
  return (
    <div className={styles.share}>
      <ShareButtons label={label} text={text} sheet={{ text }} onCopy={setCopied} />
      {copied === false && <p role="alert">{t("share.textNotCopied")}</p>}
      {copied !== undefined && <blockquote translate="no">{text}</blockquote>}
    </div>
  );
}
