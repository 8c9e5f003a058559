import { type ReactNode, useEffect, useState } from "react";
import { freshId } from "#engine/random.ts";
import { useObservable } from "#web/observable.ts";
import type { DialogProps } from "../menu/useDialogs.ts";
import { isFromOutdatedList } from "../new-board/settings.ts";
import { useNewBoard } from "../new-board/useNewBoard.ts";
import { ListEditor } from "./ListEditor.tsx";
import { tieListInPlay } from "./list-in-play.ts";
import { Shelf } from "./Shelf.tsx";
import { blankList, savedLists } from "./saved-lists.ts";

/** The lists on this device. Someone who has none goes straight to writing one. */
export function OwnLists({ view, onClose }: DialogProps): ReactNode {
  const start = useNewBoard();
  const lists = useObservable(savedLists);
  const [openId, setOpenId] = useState(lists.length === 0 ? freshId : undefined);
  useEffect(tieListInPlay, []);

  function close(): void {
    onClose();
    if (isFromOutdatedList(view)) void start();
  }

  if (openId === undefined) return <Shelf lists={lists} onOpen={setOpenId} onClose={close} />;
  return (
    <ListEditor
      list={lists.find(({ id }) => id === openId) ?? blankList(openId)}
      onBack={() => setOpenId(undefined)}
      onPlayed={onClose}
      onClose={close}
    />
  );
}
