// The seated players' side of watching: giving out the code and link, saying whether a screen is
// theirs, and ending it.

import clsx from "clsx";
import { createContext, type ReactNode, use, useLayoutEffect, useState } from "react";
import { createPortal } from "react-dom";
import { withLanguage } from "#engine/language.ts";
import type { Result } from "#engine/result.ts";
import type { PublicWatcher, WatchDetails } from "#engine/room/watching.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog, useTopDialog } from "../controls/Dialog.tsx";
import { Icon } from "../controls/Icon.tsx";
import { Notice } from "../controls/Notice.tsx";
import { callApi } from "../room/api.ts";
import type { RoomTheme } from "../room/screens/theme.ts";
import type { HeldSeat } from "../saved/seats.ts";
import { isLoopback, ShareLink } from "../share/Share.tsx";
import { SpokenCode } from "../share/SpokenCode.tsx";
import { makeObservable, useObservable } from "../state/observable.ts";
import { useRequest, useRequestOnMount } from "../state/useRequest.ts";
import { useLanguage } from "../text/language.ts";
import { useSharedText } from "../text/text.ts";
import styles from "./ShowOnTv.module.css";
import { SeatsTvButton, type TvButtonProps } from "./TvButton.tsx";

const TV = "M3.5 7.5h17v12h-17zM8.5 3.5l3.5 4 3.5-4";

interface Seated {
  readonly theme: RoomTheme;
  readonly held: HeldSeat;
  readonly watch?: WatchDetails;
}

const SeatedContext = createContext<Seated | undefined>(undefined);
const isDialogOpen = makeObservable(false);

function askServer(
  { room, token }: HeldSeat,
  route: "give" | "end" | "answer",
  body?: object,
): Promise<Result<object>> {
  return callApi("watch", route, { room, token, ...body });
}

/** Goes around a seat's screens. It asks about each screen that has come by the code. */
export function Watchable({ children, ...seated }: Seated & { children: ReactNode }): ReactNode {
  const t = useSharedText();
  const dialog = useTopDialog();
  const isAskedElsewhere = useObservable(isDialogOpen);
  const { asksInSlot } = seated.theme;
  const asker = seated.watch?.watchers.find(({ standing }) => standing === "asking");
  const question = asker && !isAskedElsewhere && (
    <aside aria-label={t("watch.title")} className={clsx(!asksInSlot && styles.floating)}>
      <Question key={asker.id} held={seated.held} watcher={asker} />
    </aside>
  );
  // Nothing outside a modal dialog can be tapped.
  const floating = dialog ? createPortal(question, dialog) : question;
  return (
    <SeatedContext value={seated}>
      <SeatsTvButton value={SeatedButton}>{children}</SeatsTvButton>
      {asksInSlot ? <Notice>{question}</Notice> : floating}
    </SeatedContext>
  );
}

function SeatedButton({ look, className }: TvButtonProps): ReactNode {
  const t = useSharedText();
  const seated = use(SeatedContext);
  const [isOpen, setIsOpen] = useState(false);
  const count = seated?.watch?.watchers.length ?? 0;
  if (import.meta.env.IS_STATIC_SITE || !seated) return null;
  if (look === "indicator" && count === 0 && !isOpen) return null;
  const title = t("watch.title");
  const name = count > 0 ? `${title}. ${t("watch.watching", { count })}` : title;
  return (
    <>
      <Button
        aria-haspopup="dialog"
        aria-label={name}
        title={name}
        className={clsx(look !== "labelled" && styles.iconOnly, className)}
        onClick={() => setIsOpen(true)}
      >
        <span data-watchers={count || undefined} className={styles.set}>
          <Icon path={TV} />
        </span>
        {look === "labelled" && title}
      </Button>
      {isOpen && <ShowOnTvDialog {...seated} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function ShowOnTvDialog({ onClose, ...seated }: Seated & { onClose: () => void }): ReactNode {
  const { held, watch } = seated;
  const t = useSharedText();
  const giving = useRequestOnMount(() => askServer(held, "give"));
  const ending = useRequest(() => askServer(held, "end", { code: watch?.code }));
  // The link comes with a snapshot, so until one has brought it, its absence does not mean an end.
  const [hasComeOut, setHasComeOut] = useState(false);
  if (watch && !hasComeOut) setHasComeOut(true);
  useLayoutEffect(() => {
    isDialogOpen.set(true);
    return () => isDialogOpen.set(false);
  }, []);

  function giveAgain(): void {
    setHasComeOut(false);
    void giving.send();
  }

  const refusal = watch ? ending.refusal : giving.refusal;
  const action = watch ? (
    <Button onClick={ending.send}>{t("watch.end")}</Button>
  ) : (
    <Button primary aria-busy={giving.pending} onClick={giveAgain}>
      {t("watch.give")}
    </Button>
  );
  return (
    <Dialog
      wide
      title={t("watch.title")}
      className={styles.dialog}
      onDismiss={onClose}
      actions={action}
    >
      {watch ? (
        <WaysToWatch {...seated} watch={watch} />
      ) : (
        <>
          <p>{t("watch.intro")}</p>
          {!refusal && <p role="status">{t(hasComeOut ? "watch.ended" : "loading")}</p>}
        </>
      )}
      {refusal && <p role="alert">{t.refusal(refusal)}</p>}
    </Dialog>
  );
}

function WaysToWatch({ theme, held, watch }: Required<Seated>): ReactNode {
  const t = useSharedText();
  const game = theme.useText()("box.title");
  const address = `${location.origin}/${held.game}/watch/${held.room}/${watch.token}`;
  const link = withLanguage(useLanguage(), address);
  const unapproved = watch.watchers.filter(
    ({ standing }) => standing === "asking" || standing === "declined",
  );
  return (
    <div className={styles.ways}>
      <div>
        <p>{t("watch.where", { site: isLoopback(link) ? t("site") : location.host })}</p>
        <div className={styles.tvSet}>
          <SpokenCode label={t("watch.code")} code={watch.code} />
          <p role="status">{t("watch.watching", { count: watch.watchers.length })}</p>
        </div>
      </div>
      <div>
        {" "}
        {unapproved.map((watcher) => (
          <Question key={watcher.id} held={held} watcher={watcher} />
        ))}
        <h3>{t("watch.orLink")}</h3>
        <ShareLink url={link} title={t("watch.watchUs", { game })} />
      </div>
    </div>
  );
}

function Question({ held, watcher }: { held: HeldSeat; watcher: PublicWatcher }): ReactNode {
  const t = useSharedText();
  const { refusal, send } = useRequest((isOurs: boolean) =>
    askServer(held, "answer", { watcher: watcher.id, isOurs }),
  );
  return (
    <div className={styles.question}>
      <p role="alert">
        <b>{t("watch.question", { number: watcher.number })}</b>{" "}
        {refusal ? t.refusal(refusal) : t("watch.questionHint")}
      </p>
      {watcher.standing === "asking" && (
        <Button onClick={() => send(false)}>{t("watch.no")}</Button>
      )}
      <Button primary onClick={() => send(true)}>
        {t("watch.yes")}
      </Button>
    </div>
  );
}
