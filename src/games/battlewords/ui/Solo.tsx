import { type ReactNode, useMemo } from "react";
import { Loading } from "#web/frame/Loading.tsx";
import { useText } from "../text/text.ts";
import { useMusic } from "./audio/useMusic.ts";
import styles from "./daily/DailyNotice.module.css";
import { MenuDialogs } from "./menu/MenuDialogs.tsx";
import { OpenDialog, useDialogs } from "./menu/useDialogs.ts";
import { useMyWordsKeeping } from "./my-words/useMyWordsKeeping.ts";
import { QuestionDialog } from "./new-board/QuestionDialog.tsx";
import { NewBoard } from "./new-board/useNewBoard.ts";
import { useQuestion } from "./new-board/useQuestion.ts";
import { SharedList } from "./own-lists/SharedList.tsx";
import { Play } from "./Play.tsx";
import { LazyResultExtras } from "./record/LazyResultExtras.tsx";
import { isReplay, useResultKeeping } from "./record/useResultKeeping.ts";
import { ThemedPage } from "./themes/ThemedPage.tsx";
import { useSoloGame } from "./useSoloGame.ts";

/** The game that runs in this browser. */
export function Solo({ children }: { readonly children?: ReactNode }): ReactNode {
  const t = useText();
  const dialogs = useDialogs();
  const { asking, ask } = useQuestion();
  const { table, play, start, preparing } = useSoloGame(ask, dialogs.close);
  useResultKeeping(table);
  useMyWordsKeeping(table);
  useMusic();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it reads the whole record, and no move changes the answer
  const isReplayed = useMemo(() => table && isReplay(table), [table?.id]);

  return (
    <ThemedPage title={t("title")}>
      {table ? (
        <NewBoard value={start}>
          <OpenDialog value={dialogs.open}>
            <Play
              key={table.id}
              table={table}
              play={play}
              onNewGame={() => void start()}
              banner={isReplayed && <p className={styles.notice}>{t("menu.replay")}</p>}
              result={<LazyResultExtras table={table} />}
            />
            <MenuDialogs showing={dialogs.showing} view={table.view} onClose={dialogs.close} />
            <SharedList />
            {children}
            {preparing && !asking && <Loading />}
          </OpenDialog>
        </NewBoard>
      ) : (
        <Loading />
      )}
      {asking && <QuestionDialog key={asking.question.kind} {...asking} hasBoard={!!table} />}
    </ThemedPage>
  );
}
