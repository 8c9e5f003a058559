import { type ReactNode, useState } from "react";
import { useSharedText } from "../text/text.ts";
import { QrCode } from "./QrCode.tsx";
import { ShareButtons } from "./ShareButtons.tsx";
import styles from "./ShareLink.module.css";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
/** A longer link makes a code too fine for a camera to read off a phone. */
const LONGEST_IN_QR = 600;

interface Props {
  readonly url: string;
  /** What the link is, for the share sheet. */
  readonly title: string;
}

/** A link, with every way to pass it on that this browser has. */
export function ShareLink({ url, title }: Props): ReactNode {
  const t = useSharedText();
  const [uncopied, setUncopied] = useState<string>();
  return (
    <div className={styles.share}>
      {url.length <= LONGEST_IN_QR && <QrCode url={url} />}
      <div className={styles.ways}>
        <input
          readOnly
          aria-label={t("share.link")}
          value={url}
          onFocus={(e) => e.target.select()}
        />
        <ShareButtons
          label={t("share.copy")}
          text={url}
          sheet={{ url, title }}
          onCopy={(copied) => setUncopied(copied ? undefined : url)}
        />
      </div>
      {uncopied === url && <p role="alert">{t("share.notCopied")}</p>}
      {LOOPBACK.includes(new URL(url).hostname) && <p>{t("share.onlyHere")}</p>}
    </div>
  );
}
