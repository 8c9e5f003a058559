import { type ReactNode, useState } from "react";
import { freshId } from "#engine/fresh-id.ts";
import { useWatched } from "#web/watched.ts";
import { ListEditor } from "./ListEditor.tsx";
import { Shelf } from "./Shelf.tsx";
import { blankList, savedLists } from "./saved-lists.ts";

/** The lists on this device. Someone who has none goes straight to writing one. */
export function OwnLists({ onClose }: { readonly onClose: () => void }): ReactNode {
  const lists = useWatched(savedLists);
  const [openId, setOpenId] = useState(lists.length === 0 ? freshId : undefined);
  if (openId === undefined) return <Shelf lists={lists} onOpen={setOpenId} onClose={onClose} />;
  return (
    <ListEditor
      list={lists.find(({ id }) => id === openId) ?? blankList(openId)}
      onBack={() => setOpenId(undefined)}
      onClose={onClose}
    />
  );
}
