import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { Journal } from "#engine/journal.ts";
import { accept, type Result } from "#engine/result.ts";
import type { Ticket } from "#engine/room/messages.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import { callApi } from "#web/room/api.ts";
import { Connecting } from "#web/room/screens/NoRoom.tsx";
import { Reconnecting } from "#web/room/screens/RoomNotice.tsx";
import { bookmarks } from "#web/saved/bookmarks.ts";
import { useLanguage } from "#web/text/language.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { useMusic } from "../audio/sounds.ts";
import { MenuDialog } from "../lazy.ts";
import { OpenDialog, useDialogs } from "../menu/useDialogs.ts";
import { useSaveMyWords } from "../my-words/saved-words.ts";
import { Play } from "../Play.tsx";
import { useServerGame } from "../useServerGame.ts";
import { pathOf, useNormalGame } from "./address.ts";
import { NoContest, roomTheme } from "./theme.tsx";
import type { AttemptState, OpenAttempt } from "./useAttempt.ts";

type Render = (table: TableSnapshot<View>, attempt: OpenAttempt) => ReactNode;

interface Props<State> {
  readonly attempt: State;
  /** What the home page calls the game while it is unfinished. */
  readonly label: string;
  /** For the top bar, in place of the game's name. */
  readonly heading?: Render;
  /** Over the board. */
  readonly banner: Render;
  /** For the game-over dialog, over the words. */
  readonly result: Render;
  /** For that dialog, under the words. */
  readonly appendix?: ReactNode;
  /** Shows the link that invites others, if the game has one. */
  readonly onShare?: () => void;
  /** Anything else that needs the table. */
  readonly children?: Render;
}

/** A game that the server runs, from asking for it to its result. It goes inside a `ThemedPage`. */
export function ContestGame({ attempt, ...rest }: Props<AttemptState>): ReactNode {
  if (attempt.status === "asking") return <FirstPaint />;
  if (attempt.status === "refused")
    return <NoContest refusal={attempt.refusal} onRetry={attempt.retry} />;
  return <AttemptInPlay key={attempt.ticket.room} attempt={attempt} {...rest} />;
}

function AttemptInPlay({
  attempt: asked,
  label,
  heading,
  banner,
  result,
  appendix,
  onShare,
  children,
}: Props<OpenAttempt>): ReactNode {
  const { table, play, connection, isMissing } = useServerGame(asked.ticket, asked.preview);
  const dialogs = useDialogs();
  const leave = useNormalGame();
  const attempt: OpenAttempt = { ...asked, unranked: asked.unranked ?? lostRankAt(table) };
  useSaveMyWords(table);
  useBookmark(attempt, label, table?.view);
  useMusic();

  const resume = useEffectEvent(attempt.resume);
  useEffect(() => {
    if (isMissing) resume();
  }, [isMissing]);

  if (!table) return <Connecting theme={roomTheme} />;
  return (
    <OpenDialog value={dialogs.open}>
      <Play
        table={table}
        play={play}
        connection={connection}
        journal={() => fetchJournal(asked.ticket)}
        onNewGame={leave}
        heading={heading?.(table, attempt)}
        banner={banner(table, attempt)}
        result={result(table, attempt)}
        appendix={appendix}
      />
      {dialogs.showing && (
        <MenuDialog name={dialogs.showing} view={table.view} onClose={dialogs.close} />
      )}
      {attempt.unranked === "knows-the-words" && table.sequence === 0 && (
        <UnrankedDialog onShare={onShare} />
      )}
      {connection === "offline" && !table.view.ending && <Reconnecting theme={roomTheme} />}
      {children?.(table, attempt)}
    </OpenDialog>
  );
}

async function fetchJournal({ room, token }: Ticket): Promise<Result<Journal>> {
  const answer = await callApi<{ lines: Journal }>("battlewords", "journal", { room, token });
  return answer.ok ? accept(answer.value.lines) : answer;
}

/** A game can lose its rank after the attempt was asked for, and its table then says why. */
function lostRankAt(table?: TableSnapshot<View>): OpenAttempt["unranked"] {
  if (table?.isUntimed) return "untimed";
  return table?.unranked === "too-lucky" ? table.unranked : undefined;
}

/**
 * Tells whoever made a challenge, before their first move, that their game will not be ranked.
 * They have often come back only for its link, so that is offered too.
 */
function UnrankedDialog({ onShare }: { readonly onShare?: () => void }): ReactNode {
  const t = useText();
  const [isRead, setIsRead] = useState(false);
  if (isRead) return null;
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
      <p>{t("contest.unranked.knows-the-words")}</p>
    </Dialog>
  );
}

/** Lists the game on the home page from its first reveal until its end. */
function useBookmark({ contest }: OpenAttempt, label: string, view?: View): void {
  const path = pathOf(contest);
  const language = useLanguage();
  const clock = view?.clock.kind;
  const isOver = view?.ending !== undefined;
  useEffect(() => {
    if (isOver) bookmarks.set(path, undefined);
    else if (clock === "running")
      bookmarks.set(path, { game: "battlewords", path, label, language, markedAt: Date.now() });
  }, [path, label, language, clock, isOver]);
}
