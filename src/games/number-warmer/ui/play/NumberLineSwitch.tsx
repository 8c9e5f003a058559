import { type ReactNode, useEffect, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { Result } from "#engine/result.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { playTones } from "#web/sound/speaker.ts";
import { NUMBER_LINE } from "../../rules/clues.ts";
import { useText } from "../../text/text.ts";
import { wantsNumberLine } from "../settings.ts";
import styles from "./NumberLineSwitch.module.css";
import { KEY_SOUND } from "./sounds.ts";

export interface NumberLineState {
  readonly on: boolean;
  /** Which way the host has just turned it, for the guest to be told until the next guess. */
  readonly justTurned?: "on" | "off";
  turn(on: boolean): Promise<Result<void>>;
}

/** The room's number-line switch. Until the host touches it, it is as in their last room. */
export function useNumberLine(
  { switches, table }: Snapshot,
  seat: Seat,
  controls: Pick<RoomControls<never>, "setSwitch">,
): NumberLineState {
  const hosting = seat === 0;
  // The host's latest turn of the switch shows at once. Its identity tells it from an earlier one.
  const [asked, setAsked] = useState<{ on: boolean }>();
  const on = asked?.on ?? switches?.includes(NUMBER_LINE) ?? false;
  const untouched = switches === undefined;
  useEffect(() => {
    if (hosting && untouched && wantsNumberLine.get()) void controls.setSwitch(NUMBER_LINE, true);
  }, [hosting, untouched, controls]);

  const position = `${table?.id} ${table?.sequence}`;
  const [turned, setTurned] = useState<{ on: boolean; at?: string }>({ on: false });
  if (turned.on !== on) setTurned({ on, at: position });
  const way = on ? "on" : "off";

  return {
    on,
    justTurned: !hosting && turned.at === position ? way : undefined,
    async turn(wanted: boolean): Promise<Result<void>> {
      const request = { on: wanted };
      wantsNumberLine.set(wanted);
      setAsked(request);
      const answer = await controls.setSwitch(NUMBER_LINE, wanted);
      setAsked((latest) => (latest === request ? undefined : latest));
      return answer;
    },
  };
}

interface Props {
  readonly on: boolean;
  readonly onTurn: (on: boolean) => void;
}

export function NumberLineSwitch({ on, onTurn }: Props): ReactNode {
  const t = useText();
  return (
    <Button
      role="switch"
      aria-checked={on}
      className={styles.switch}
      onClick={() => {
        playTones(KEY_SOUND);
        onTurn(!on);
      }}
    >
      {t("play.numberLine")}
      <span className={styles.track} />
    </Button>
  );
}
