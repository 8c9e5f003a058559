import copy from "copy-to-clipboard";
import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { useSharedText } from "../text/text.ts";

interface Props {
  /** Of the button that copies. */
  readonly label: string;
  readonly text: string;
  /** What the share sheet is handed, where the browser has one. */
  readonly sheet: ShareData;
  readonly onCopy: (copied: boolean) => void;
}

/** Copies a text, over plain HTTP too, or shares it. */
export function ShareButtons({ label, text, sheet, onCopy }: Props): ReactNode {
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
