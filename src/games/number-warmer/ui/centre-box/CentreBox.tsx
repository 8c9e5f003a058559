import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { isRelaxed } from "#engine/room/pace/pace.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { NoticeSlot } from "#web/controls/Notice.tsx";
import { PushOffer } from "#web/push/PushOffer.tsx";
import { InviteButton, RoomCode } from "#web/room/screens/Invite.tsx";
import type { View } from "../../rules/game.ts";
import type { Guess } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import { AiTalk } from "../ai/AiTalk.tsx";
import { Face } from "../room/Player.tsx";
import { isInviting, otherSeat } from "../room/players.ts";
import { roomTheme } from "../room/theme.tsx";
import { VerdictKey } from "../Verdict.tsx";
import { Celebration } from "./Celebration.tsx";
import styles from "./CentreBox.module.css";
import { CoinFlip } from "./CoinFlip.tsx";
import { GuessHistory } from "./GuessHistory.tsx";
import { NumberLine } from "./NumberLine.tsx";
import { Openings } from "./Openings.tsx";

type Mode = "guess-history" | "first-turn" | "ai-thinking" | "celebration" | "help";

interface Props {
  readonly snapshot: Snapshot<View>;
  readonly seat: Seat;
  readonly newGuess?: Guess;
  /** This player's guess, while it awaits its verdict. */
  readonly awaited?: number;
  readonly flipping: boolean;
  readonly showsHelp: boolean;
  /** Whether the player has chosen to see the history in place of the celebration. */
  readonly showsHistory: boolean;
  readonly showsNumberLine: boolean;
  /** A question that is asked during play, or a note, at the foot of the box. */
  readonly prompt?: ReactNode;
  readonly onCloseHelp: () => void;
  /** Given on this player's turn. */
  readonly onGuess?: (number: number) => void;
}

/** The history, which the help, the coin or the celebration may cover, and an AI's talk below. */
export function CentreBox(props: Props): ReactNode {
  const {
    snapshot,
    seat,
    newGuess,
    awaited,
    flipping,
    showsHelp,
    showsHistory,
    showsNumberLine,
    prompt,
    onCloseHelp,
    onGuess,
  } = props;
  const { table } = snapshot;
  const other = otherSeat(seat);
  const againstAi = snapshot.places[other]?.kind === "bot";

  function chooseMode(): { mode: Mode; cover?: ReactNode } {
    if (showsHelp) return { mode: "help", cover: <Help onClose={onCloseHelp} /> };
    if (!table) return { mode: "help", cover: <Waiting {...{ snapshot, seat }} /> };
    const { view, outcome } = table;
    if (outcome && !showsHistory) {
      return { mode: "celebration", cover: <Celebration {...{ snapshot, view, outcome, seat }} /> };
    }
    if (flipping) {
      return { mode: "first-turn", cover: <CoinFlip {...{ snapshot, seat }} first={view.first} /> };
    }
    const aiThinks = againstAi && table.waitingFor.includes(other);
    return { mode: aiThinks ? "ai-thinking" : "guess-history" };
  }

  const { mode, cover } = chooseMode();
  return (
    <div data-mode={mode} className={styles.box}>
      <div className={styles.stage}>
        {table && showsNumberLine && !cover && (
          <div className={styles.numberLine}>
            <NumberLine view={table.view} />
          </div>
        )}
        {table && (
          <GuessHistory {...{ snapshot, seat, awaited }} view={table.view} covered={Boolean(cover)}>
            {onGuess && !cover && <Openings view={table.view} onGuess={onGuess} />}
          </GuessHistory>
        )}
        {newGuess && !table?.outcome && <Stamp key={table?.sequence} guess={newGuess} />}
        {cover && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
          <div key={mode} tabIndex={0} className={styles.cover}>
            {cover}
          </div>
        )}
      </div>
      {againstAi && mode !== "first-turn" && mode !== "help" && <AiTalk snapshot={snapshot} />}
      {prompt && <div className={styles.prompt}>{prompt}</div>}
      <NoticeSlot className={styles.prompt} />
    </div>
  );
}

/** Who is being waited for, before the first game. */
function Waiting({ snapshot, seat }: Pick<Props, "snapshot" | "seat">): ReactNode {
  const t = useText();
  const other = snapshot.places[otherSeat(seat)];
  const { code } = snapshot;
  if (isInviting(snapshot)) {
    return (
      <>
        <h2>{t("waiting.guest")}</h2>
        {code === undefined ? (
          <p>{t("host.linkOnly")}</p>
        ) : (
          <RoomCode theme={roomTheme} code={code} />
        )}
        <InviteButton theme={roomTheme} invite={snapshot.invite} />
        {isRelaxed(snapshot) && <PushOffer className={roomTheme.className} />}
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

function Help({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  return (
    <section aria-label={t("play.help")} className={styles.help}>
      <p>{t("help.turns")}</p>
      <VerdictKey />
      <p>
        <b>{t("help.careful")}</b> {t("help.tricky")}
      </p>
      <p>{t("help.numberLine")}</p>
      <div className={styles.foot}>
        <Button onClick={onClose}>{t("help.close")}</Button>
      </div>
    </section>
  );
}

/** A new verdict, stamped large for a moment. Screen readers get it from the status line. */
function Stamp({ guess }: { readonly guess: Guess }): ReactNode {
  const t = useText();
  return (
    <div
      aria-hidden="true"
      data-verdict={guess.verdict}
      data-number={guess.number}
      data-word={t(`verdict.${guess.verdict}`)}
      className={styles.stamp}
    />
  );
}
