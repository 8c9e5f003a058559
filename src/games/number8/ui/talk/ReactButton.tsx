import { type ReactNode, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { REACTIONS, type Reaction } from "../../reactions.ts";
import { useText } from "../../text/text.ts";
import { reactionArt } from "../../theme/art.ts";
import styles from "./ReactButton.module.css";

interface Props {
  readonly onReact: (code: Reaction) => void;
}

/** Opens the preset reactions, which are all that people can say to each other. */
export function ReactButton({ onReact }: Props): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <svg aria-hidden="true" viewBox="0 0 24 24" className={styles.face}>
          <path d="M12 2.5a9.5 9 0 1 1-4.3 17L2.5 21.5l1.7-4.9A9.5 9 0 0 1 12 2.5z" />
          <path d="M9 9v1M15 9v1M8.3 13.5a4.3 4.3 0 0 0 7.4 0" />
        </svg>
        {t("talk.react")}
      </Button>
      {open && (
        <Dialog title={t("talk.react")} className={styles.tray} onDismiss={() => setOpen(false)}>
          <div className={styles.reactions}>
            {REACTIONS.map((code) => (
              <Button
                key={code}
                onClick={() => {
                  setOpen(false);
                  onReact(code);
                }}
              >
                <img src={reactionArt(code)} alt="" width={128} height={128} />
                {t(`talk.reaction.${code}`)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
