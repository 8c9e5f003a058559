import copy from "copy-to-clipboard";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { defineLazy, useLazy } from "../frame/lazy.tsx";
import { useSharedText } from "../text/text.ts";
import styles from "./Share.module.css";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
/** A longer link makes a code too fine for a camera to read off a phone. */
const LONGEST_IN_QR = 600;

/** Whether an address opens only on this computer. */
export function isLoopback(url: string): boolean {
  return LOOPBACK.includes(new URL(url).hostname);
}

interface LinkProps {
  readonly url: string;
  /** What the link is, for the share sheet. */
  readonly title: string;
}

/** A link, with every way to pass it on that this browser has. */
export function ShareLink({ url, title }: LinkProps): ReactNode {
  const t = useSharedText();
  const [uncopied, setUncopied] = useState<string>();
  return (
    <div className={styles.link}>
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
      {isLoopback(url) && <p>{t("share.onlyHere")}</p>}
    </div>
  );
}

const qrDrawing = defineLazy(() => import("./qr-picture.ts"));
const BLANK_SQUARE = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>`;

/** It keeps its place while the code that draws it is downloaded, and is left out if that fails. */
export function QrCode({ url }: { readonly url: string }): ReactNode {
  const t = useSharedText();
  const drawing = useLazy(qrDrawing);
  const picture = useMemo(
    () => (drawing?.status === "fulfilled" ? drawing.value.qrPicture(url) : BLANK_SQUARE),
    [drawing, url],
  );
  return drawing?.status === "rejected" ? null : <img src={picture} alt={t("share.qr")} />;
}

interface TextProps {
  readonly text: string;
  /** The name of the button that copies. */
  readonly label: string;
  /** A preview. Without one, the text itself is shown once it has been copied. */
  readonly children?: ReactNode;
}

/** A few lines to pass on. If they cannot be copied, they are shown for the player to select. */
export function ShareText({ text, label, children }: TextProps): ReactNode {
  const t = useSharedText();
  const [copied, setCopied] = useState<boolean>();
  const showsText = copied === false || (copied && !children);
  return (
    <div className={styles.text}>
      {copied !== false && children}
      <ShareButtons label={label} text={text} sheet={{ text }} onCopy={setCopied} />
      {copied === false && <p role="alert">{t("share.textNotCopied")}</p>}
      {showsText && <blockquote translate="no">{text}</blockquote>}
    </div>
  );
}

interface ButtonsProps {
  /** The name of the button that copies. */
  readonly label: string;
  readonly text: string;
  /** What the share sheet is handed, where the browser has one. */
  readonly sheet: ShareData;
  readonly onCopy: (copied: boolean) => void;
}

/** Copies a text, over plain HTTP too, or shares it. */
function ShareButtons({ label, text, sheet, onCopy }: ButtonsProps): ReactNode {
  const t = useSharedText();
  const [inClipboard, setInClipboard] = useState<string>();
  const copied = inClipboard === text;

  async function tryToCopy(): Promise<void> {
    const worked = await copy(text);
    setInClipboard(worked ? text : undefined);
    onCopy(worked);
  }

  return (
    <>
      <Button onClick={tryToCopy}>
        <Icon name={copied ? "check" : "copy"} />
        <span aria-live="polite">{copied ? t("share.copied") : label}</span>
      </Button>
      {"share" in navigator && (
        // Closing the sheet is a rejection, and needs no answer.
        <Button onClick={() => navigator.share(sheet).catch(() => {})}>
          <Icon name="share" />
          {t("share.share")}
        </Button>
      )}
    </>
  );
}
