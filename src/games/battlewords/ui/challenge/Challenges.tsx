import { type ReactNode, use } from "react";
import { Link } from "wouter";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { bookmarks } from "#web/saved/bookmarks.ts";
import { useLanguage } from "#web/text/language.ts";
import { useWatched } from "#web/watched.ts";
import { stopwatch } from "../../stopwatch.ts";
import { pathOf } from "../contest/address.ts";
import { type KnownChallenge, knownChallenges } from "../contest/known-challenges.ts";
import { OpenDialog } from "../menu/useDialogs.ts";
import shelf from "../own-lists/Shelf.module.css";
import styles from "./Challenges.module.css";
import { useChallengeText } from "./text.ts";

/** The challenges that this browser has made or played, newest first. */
export function Challenges({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useChallengeText();
  const open = use(OpenDialog);
  const known = useWatched(knownChallenges).toSorted((one, other) => other.since - one.since);
  return (
    <Dialog
      title={t("list.title")}
      onDismiss={onClose}
      actions={
        <Button primary onClick={() => open("ownLists")}>
          {t("list.lists")}
        </Button>
      }
    >
      {known.length > 0 ? (
        <ul className={shelf.shelf}>
          {known.map((challenge) => (
            <Listed key={challenge.id} challenge={challenge} />
          ))}
        </ul>
      ) : (
        <p>{t("list.empty")}</p>
      )}
      <p className={shelf.about}>{t("list.how")}</p>
    </Dialog>
  );
}

function Listed({ challenge }: { readonly challenge: KnownChallenge }): ReactNode {
  const t = useChallengeText();
  const { id, part, title, target, since } = challenge;
  const date = new Intl.DateTimeFormat(useLanguage(), { dateStyle: "medium" }).format(since);
  const path = pathOf({ kind: "challenge", id });
  const goal = target && t("goal.beat", { count: target.score, time: stopwatch(target.millis) });
  return (
    <li>
      <Link href={`~${path}`} className={styles.link}>
        <span className={shelf.open}>
          <b>{title || goal || t("mode")}</b> <small>{t(`list.${part}`, { id, date })}</small>
        </span>{" "}
        {bookmarks.find(path) && <em>{t("list.unfinished")}</em>}
        <Icon name="next" />
      </Link>
    </li>
  );
}
