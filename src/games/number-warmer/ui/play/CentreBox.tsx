import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { InviteButton, RoomCode } from "#web/room/screens/Invite.tsx";
import type { View } from "../../rules/game.ts";
import type { Guess } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import { AiTalk } from "../ai/AiTalk.tsx";
import { NumberLine } from "../review/NumberLine.tsx";
import { roomTheme } from "../room/theme.tsx";
import { Celebration } from "./Celebration.tsx";
import styles from "./CentreBox.module.css";
import { CoinFlip } from "./CoinFlip.tsx";
import { Face } from "./Face.tsx";
import { GuessHistory } from "./GuessHistory.tsx";
import { Help } from "./Help.tsx";
import { otherSeat } from "./players.ts";
import { Stamp } from "./Stamp.tsx";
import { VerdictKey } from "./VerdictKey.tsx";

type Mode = "guess-history" | "first-turn" | "ai-thinking" | "celebration" | "help";

interface Props {
  readonly snapshot: Snapshot<View>;
  readonly seat: Seat;
  readonly fresh?: Guess;
  readonly flipping: boolean;
  readonly helping: boolean;
  /** Whether the player has put the celebration aside. */
  readonly lookingBack: boolean;
  readonly showsLine: boolean;
  /** A question that is asked during play, at the foot of the box. */
  readonly prompt?: ReactNode;
  readonly onCloseHelp: () => void;
}

/** The history, with any other mode laid over it or, for an AI's talk, beneath it. */
export function CentreBox(props: Props): ReactNode {
  const { snapshot, seat, fresh, flipping, helping, lookingBack, showsLine, prompt, onCloseHelp } =
    props;
  const { table } = snapshot;
  const other = otherSeat(seat);
  const againstAi = snapshot.places[other]?.kind === "bot";

  function choose(): { mode: Mode; cover?: ReactNode } {
    if (helping) return { mode: "help", cover: <Help onClose={onCloseHelp} /> };
    if (!table) return { mode: "help", cover: <Waiting {...{ snapshot, seat }} /> };
    const { view, outcome } = table;
    if (outcome && !lookingBack) {
      return { mode: "celebration", cover: <Celebration {...{ snapshot, view, outcome, seat }} /> };
    }
    if (flipping) {
      return { mode: "first-turn", cover: <CoinFlip {...{ snapshot, seat }} first={view.first} /> };
    }
    const aiThinks = againstAi && table.waitingFor.includes(other);
    return { mode: aiThinks ? "ai-thinking" : "guess-history" };
  }

  const { mode, cover } = choose();
  return (
    <div data-mode={mode} className={styles.box}>
      <div className={styles.stage}>
        {table && showsLine && !cover && (
          <div className={styles.line}>
            <NumberLine view={table.view} />
          </div>
        )}
        {table && <GuessHistory snapshot={snapshot} view={table.view} covered={Boolean(cover)} />}
        {fresh && !table?.outcome && <Stamp key={table?.sequence} guess={fresh} />}
        {cover && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
          <div key={mode} tabIndex={0} className={styles.cover}>
            {cover}
          </div>
        )}
      </div>
      {againstAi && mode !== "first-turn" && mode !== "help" && <AiTalk snapshot={snapshot} />}
      {prompt && <div className={styles.prompt}>{prompt}</div>}
    </div>
  );
}

/** Who is being waited for, before the first game. */
function Waiting({ snapshot, seat }: Pick<Props, "snapshot" | "seat">): ReactNode {
  const t = useText();
  const other = snapshot.places[otherSeat(seat)];
  if (snapshot.code !== undefined) {
    return (
      <>
        <h2>{t("waiting.guest")}</h2>
        <RoomCode theme={roomTheme} code={snapshot.code} />
        <InviteButton theme={roomTheme} invite={snapshot.invite} />
      </>
    );
  }
  if (other?.kind === "person") {
    return (
      <>
        <Face snapshot={snapshot} seat={otherSeat(seat)} className={styles.face} />
        <h2>{t("waiting.host", { name: other.name })}</h2>
        <p>{t("waiting.hostBody")}</p>
        <VerdictKey />
      </>
    );
  }
  return (
    <>
      <h2>{t("waiting.none")}</h2>
      <p>{t("waiting.noneBody")}</p>
    </>
  );
}
