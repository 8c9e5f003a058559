import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import type { OwnList } from "../../words/own/own-list.ts";
import { useNewBoard } from "../new-board/useNewBoard.ts";
import { useListText } from "./text.ts";

interface Props {
  readonly list: OwnList | undefined;
  /** Not called if the player would rather keep the game in hand. */
  readonly onStarted: () => void;
}

export function PlayButton({ list, onStarted }: Props): ReactNode {
  const t = useListText();
  const start = useNewBoard();
  async function play(): Promise<void> {
    if (list && (await start({ kind: "own", ...list }))) onStarted();
  }
  return (
    <Button primary disabled={!list} onClick={play}>
      {t("play")}
    </Button>
  );
}
