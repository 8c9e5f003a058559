import copy from "copy-to-clipboard";
import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { QrCode } from "./QrCode.tsx";
import styles from "./ShareLink.module.css";
import { useShareText } from "./text.ts";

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
  const t = useShareText();
  const [tried, setTried] = useState<{ url: string; copied: boolean }>();
  const copied = tried?.url === url ? tried.copied : undefined;
  return (
    <div className={styles.share}>
      {url.length <= LONGEST_IN_QR && <QrCode url={url} />}
      <div className={styles.ways}>
        <input readOnly aria-label={t("link")} value={url} onFocus={(e) => e.target.select()} />
        <Button onClick={async () => setTried({ url, copied: await copy(url) })}>
          <Icon name={copied ? "check" : "copy"} />
          <span aria-live="polite">{t(copied ? "copied" : "copy")}</span>
        </Button>
        {"share" in navigator && (
          // Closing the sheet is a rejection, and needs no answer.
          <Button onClick={() => navigator.share({ url, title }).catch(() => {})}>
            <Icon name="share" />
            {t("share")}
          </Button>
        )}
      </div>
      {copied === false && <p role="alert">{t("notCopied")}</p>}
      {LOOPBACK.includes(new URL(url).hostname) && <p>{t("onlyHere")}</p>}
    </div>
  );
}
