import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import { simplePolicy } from "#engine/policy.ts";
import { accept } from "#engine/result.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { useLocalRoom } from "#web/room/useLocalRoom.ts";
import { parseSeedQuery } from "../boards/seed-query.ts";
import { game } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import { useTable } from "./clock.tsx";
import type { Ask } from "./new-board/QuestionDialog.tsx";
import { requestedBoard } from "./new-board/requested-board.ts";
import { openSeedLink } from "./new-board/seed-link.ts";
import { isFromOutdatedList } from "./new-board/settings.ts";
import { prepareBoard, rememberSource } from "./new-board/source.ts";
import type { StartBoard } from "./new-board/useNewBoard.ts";
import type { JournalLoader } from "./review/analysis.ts";
import { useMeanings } from "./useMeanings.ts";

const KIT = {
  game,
  policy: simplePolicy({ fewest: 1, most: 1 }),
} as const;

interface SoloGame {
  /** Absent until the saved game has been read, or a first board has been made. */
  readonly table?: TableSnapshot<View>;
  /** Whether the saved game has been looked for, so that `start` can ask before replacing it. */
  readonly isRead: boolean;
  readonly play: RoomControls<Move>["play"];
  readonly journal: JournalLoader;
  readonly start: StartBoard;
  /** A board has been asked for, and is waiting for its word list or for the player's answer. */
  readonly preparing: boolean;
}

/**
 * The game that a link or a page asks for, or the one saved in this browser, or else a new one. No
 * new one is dealt while a list `isOffered`, since the player will probably choose that.
 */
export function useSoloGame(ask: Ask, onNewBoard: () => void, isOffered: boolean): SoloGame {
  const { state, controls, begin, journal } = useLocalRoom(KIT);
  const table = useMeanings(useTable(state.status === "open" ? state.snapshot : undefined));

  // `start` reads this after each `await`, since another tab may have moved or started a board.
  const latest = useRef(table);
  useLayoutEffect(() => {
    latest.current = table;
  });
  const requests = useRef(0);
  const [preparing, setPreparing] = useState(false);

  const start = useCallback<StartBoard>(
    async (source = { kind: "settings" }) => {
      const request = ++requests.current;
      const isFirstBoard = !latest.current && source.kind === "settings";
      const isWanted = (): boolean =>
        request === requests.current && !(isFirstBoard && latest.current);

      setPreparing(true);
      const board = await prepareBoard(source, async (question) => isWanted() && ask(question));
      if (request === requests.current) setPreparing(false);
      if (!board || !isWanted()) return false;
      const isUnderWay = latest.current?.view.clock.kind === "running";
      if (isUnderWay && !(await ask({ kind: "replace" }))) return false;

      rememberSource(source);
      board.onStarted?.();
      if (!isFirstBoard) onNewBoard();
      // Each game is a new room: playing again in the old one would hide the same words.
      const { options } = board;
      await begin({ options, places: [{ kind: "person", name: "" }] }, { ifNone: isFirstBoard });
      return true;
    },
    [ask, begin, onNewBoard],
  );

  const { status } = state;
  const isRead = status === "open" || status === "missing";
  const [requested, setRequested] = useState(requestedBoard.get);
  useEffect(() => {
    requestedBoard.set(undefined);
    if (!isRead || !requested) return undefined;
    let isCurrent = true;
    void start(requested).then(() => isCurrent && setRequested(undefined));
    return () => {
      isCurrent = false;
    };
  }, [isRead, requested, start]);

  const [isOpeningLink, setIsOpeningLink] = useState(() => !!parseSeedQuery(location.search)?.ok);
  useEffect(() => {
    if (requested || (status !== "open" && status !== "missing")) return;
    void openSeedLink(latest.current?.view.variant, start, ask).then((opened) => {
      setIsOpeningLink(false);
      if (opened || isOffered) return;
      if (!latest.current || isFromOutdatedList(latest.current.view)) void start();
    });
  }, [status, requested, isOffered, start, ask]);

  // A board that is about to be replaced without a question is not shown, so nobody begins on it.
  const isAwaitingAnother = requested !== undefined || isOpeningLink;
  const isMakingWay = isAwaitingAnother && table?.view.clock.kind !== "running";
  return {
    table: isMakingWay ? undefined : table,
    isRead,
    play: controls.play,
    journal: async () => accept(await journal()),
    start,
    preparing,
  };
}
