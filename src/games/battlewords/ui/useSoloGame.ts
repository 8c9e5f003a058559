import { useCallback, useEffect, useTransition } from "react";
import { freshSeed, Random } from "#engine/random.ts";
import type { RoomControls } from "#engine/room-client.ts";
import type { TableSnapshot } from "#engine/snapshot.ts";
import { useLocalRoom } from "#web/room/useLocalRoom.ts";
import { drawWords } from "../boards/drawing.ts";
import { game } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import { spell } from "../rules/spelling.ts";
import type { View } from "../rules/view.ts";
import { loadList } from "../words/load-list.ts";
import { nextVariant } from "./settings.ts";

const KIT = { game };

interface SoloGame {
  /** Absent until the saved game has been read, or a first one laid out. */
  readonly table?: TableSnapshot<View>;
  readonly play: RoomControls<Move>["play"];
  readonly newGame: () => void;
}

/** The game saved in this browser, or a new one if there is none. */
export function useSoloGame(): SoloGame {
  const { state, controls, begin } = useLocalRoom(KIT);
  // A transition hands a failed download to the frame, which offers to try again.
  const [, startTransition] = useTransition();

  // Each game is a new room: playing again in the old one would hide the same words.
  const newGame = useCallback(() => {
    startTransition(async () => {
      const variant = nextVariant.get();
      const list = (await loadList(variant.list)).map(({ word }) => spell(word));
      const words = drawWords(list, new Random({ seed: freshSeed() }));
      await begin({ options: { variant, words }, places: [{ kind: "person", name: "" }] });
    });
  }, [begin]);

  useEffect(() => {
    if (state.status === "missing") newGame();
  }, [state.status, newGame]);

  const table = state.status === "open" ? state.snapshot.table : undefined;
  return { table, play: controls.play, newGame };
}
