import { type ReactNode, useMemo } from "react";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import { Loading } from "#web/frame/Loading.tsx";
import { dropFragment, useFragment } from "#web/share/fragment.ts";
import { useText } from "../text/text.ts";
import { LINK_KEY } from "../words/own/link-key.ts";
import { useMusic } from "./audio/sounds.ts";
import styles from "./daily/DailyNotice.module.css";
import { MenuDialog, ReceivedList, ResultExtras } from "./lazy.ts";
import { OpenDialog, useDialogs } from "./menu/useDialogs.ts";
import { useSaveMyWords } from "./my-words/saved-words.ts";
import { QuestionDialog, useQuestion } from "./new-board/QuestionDialog.tsx";
import { NewBoard } from "./new-board/useNewBoard.ts";
import { Play } from "./Play.tsx";
import { ThemedPage } from "./page/ThemedPage.tsx";
import { isReplay, useSaveResult } from "./record/useSaveResult.ts";
import { useSoloGame } from "./useSoloGame.ts";

/** The game that runs in this browser. */
export function Solo(): ReactNode {
  const t = useText();
  const dialogs = useDialogs();
  const { asking, ask } = useQuestion();
  const isOffered = useFragment().startsWith(LINK_KEY);
  const { table, isRead, play, journal, start, preparing } = useSoloGame(
    ask,
    dialogs.close,
    isOffered,
  );
  useSaveResult(table);
  useSaveMyWords(table);
  useMusic();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it reads the whole record, and no move changes the answer
  const isReplayed = useMemo(() => table && isReplay(table), [table?.id]);

  return (
    <ThemedPage title={t("title")}>
      <NewBoard value={start}>
        {table ? (
          <OpenDialog value={dialogs.open}>
            <Play
              key={table.id}
              table={table}
              play={play}
              journal={journal}
              onNewGame={() => void start()}
              banner={isReplayed && <p className={styles.notice}>{t("menu.replay")}</p>}
              result={<ResultExtras table={table} />}
            />
            {dialogs.showing && (
              <MenuDialog name={dialogs.showing} view={table.view} onClose={dialogs.close} />
            )}
            {preparing && !asking && <Loading />}
          </OpenDialog>
        ) : (
          (!isOffered || !isRead || preparing) && <FirstPaint />
        )}
        {isRead && <SharedList />}
      </NewBoard>
      {asking && <QuestionDialog key={asking.question.kind} {...asking} hasBoard={!!table} />}
    </ThemedPage>
  );
}

/** Offers to play the word list in the address's fragment, if there is one. */
export function SharedList(): ReactNode {
  const fragment = useFragment();
  return (
    fragment.startsWith(LINK_KEY) && <ReceivedList fragment={fragment} onClose={dropFragment} />
  );
}
