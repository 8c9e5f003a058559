import { type ReactNode, useMemo } from "react";
import { Loading } from "#web/frame/Loading.tsx";
import { dropFragment, useFragment } from "#web/share/fragment.ts";
import { useText } from "../text/text.ts";
import { LINK_KEY } from "../words/own/link.ts";
import { useMusic } from "./audio/useMusic.ts";
import styles from "./daily/DailyNotice.module.css";
import { Invitation, MenuDialog, ResultExtras } from "./lazy.ts";
import { OpenDialog, useDialogs } from "./menu/useDialogs.ts";
import { useMyWordsKeeping } from "./my-words/useMyWordsKeeping.ts";
import { QuestionDialog } from "./new-board/QuestionDialog.tsx";
import { NewBoard } from "./new-board/useNewBoard.ts";
import { useQuestion } from "./new-board/useQuestion.ts";
import { Play } from "./Play.tsx";
import { isReplay, useResultKeeping } from "./record/useResultKeeping.ts";
import { ThemedPage } from "./themes/ThemedPage.tsx";
import { useSoloGame } from "./useSoloGame.ts";

/** The game that runs in this browser. */
export function Solo(): ReactNode {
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
              result={<ResultExtras table={table} />}
            />
            {dialogs.showing && (
              <MenuDialog name={dialogs.showing} view={table.view} onClose={dialogs.close} />
            )}
            <SharedList />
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

/** Offers the list that the address carries, if it carries one. */
export function SharedList(): ReactNode {
  const fragment = useFragment();
  return fragment.startsWith(LINK_KEY) && <Invitation fragment={fragment} onClose={dropFragment} />;
}
