import { type ReactNode, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { Unranked } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";

interface Props {
  readonly why: Unranked;
  /** Whoever made a challenge has often come back for its link, and not to play. */
  readonly onShare?: () => void;
}

/** Tells a player, before their first move, that the game will not be on the leaderboard. */
export function UnrankedNotice({ why, onShare }: Props): ReactNode {
  const t = useText();
  const [isRead, setIsRead] = useState(false);
  // Playing again is asked for with a button that says as much, and a daily has a banner.
  if (isRead || why !== "knows-the-words") return null;
  const close = (): void => setIsRead(true);
  return (
    <Dialog
      title={t("contest.unranked.title")}
      onDismiss={close}
      actions={
        <>
          {onShare && (
            <Button aria-haspopup="dialog" onClick={onShare}>
              {t("contest.unranked.share")}
            </Button>
          )}
          <Button primary onClick={close}>
            {t("contest.unranked.play")}
          </Button>
        </>
      }
    >
      <p>{t(`contest.unranked.${why}`)}</p>
    </Dialog>
  );
}
