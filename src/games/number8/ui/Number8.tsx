import { type ReactNode, useEffect } from "react";
import { useLocalRoom } from "#web/room/useLocalRoom.ts";
import { wakeBots } from "../bots/thinking.ts";
import { kit } from "./kit.ts";
import { Clouds } from "./loading/Clouds.tsx";
import { firstPictures } from "./loading/pictures.ts";
import { usePictures } from "./loading/usePictures.ts";
import { SharedPhases } from "./phases/SharedPhases.tsx";
import { Screens } from "./Screens.tsx";

export function Number8(): ReactNode {
  const room = useLocalRoom(kit);
  const { state } = room;
  const table = state.status === "open" ? state.snapshot.table : undefined;
  const unfinished = table?.outcome ? undefined : table?.view;
  const ready = usePictures(state.status === "opening" ? undefined : firstPictures(unfinished));
  // Fetched now, so that a game still has its bots if the network goes later.
  useEffect(() => {
    if (ready) wakeBots();
  }, [ready]);
  return (
    <>
      {ready && <Screens room={room} />}
      {ready && <SharedPhases />}
      <Clouds parted={ready} />
    </>
  );
}
