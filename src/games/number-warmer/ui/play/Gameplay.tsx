import { type ReactNode, useRef, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { Refusal, Result } from "#engine/result.ts";
import type { RoomControls } from "#engine/room/client.ts";
import { isRelaxed } from "#engine/room/pace/pace.ts";
import type { Recap } from "#engine/room/pace/recap.ts";
import { keptTable, type Snapshot, type TableSnapshot } from "#engine/room/snapshot.ts";
import { Confirm } from "#web/controls/Confirm.tsx";
import { singleTap } from "#web/controls/single-tap.ts";
import { CopyOffer } from "#web/copy/CopyOffer.tsx";
import { useBack } from "#web/frame/back.ts";
import { useRecap } from "#web/room/pace/useRecap.ts";
import { usePresence } from "#web/room/presence.ts";
import { playTones } from "#web/sound/speaker.ts";
import { useRequest } from "#web/state/useRequest.ts";
import { ShowOnTvButton } from "#web/watch/TvButton.tsx";
import { label } from "../../label.ts";
import type { Move, View } from "../../rules/game.ts";
import type { Guess } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import { CentreBox } from "../centre-box/CentreBox.tsx";
import { useCoin } from "../centre-box/CoinFlip.tsx";
import { Review } from "../lazy.ts";
import { type Exits, KeepOrEnd } from "../room/exits.tsx";
import { nameAt, otherSeat } from "../room/players.ts";
import sky from "../SkyPage.module.css";
import { SkyPage } from "../SkyPage.tsx";
import { Thermometer, warmthOf } from "../Thermometer.tsx";
import { Effects, useNewGuess } from "./Effects.tsx";
import { Ending } from "./Ending.tsx";
import styles from "./Gameplay.module.css";
import { GuessForm } from "./GuessForm.tsx";
import { useGuessing } from "./guessing.ts";
import { type NumberLineState, NumberLineSwitch, useNumberLine } from "./NumberLineSwitch.tsx";
import { Prompt, useQuestion } from "./Prompt.tsx";
import { RelaxedNote } from "./RelaxedNote.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { StatusLine } from "./StatusLine.tsx";
import { REFUSAL_SOUND } from "./sounds.ts";
import { TopBar } from "./TopBar.tsx";

interface Props {
  readonly seat: Seat;
  readonly snapshot: Snapshot<View>;
  readonly online: boolean;
  readonly controls: RoomControls<Move>;
  readonly exits: Exits;
}

/** A room's games, one after another. The number line and an open review outlast each game. */
export function Gameplay(props: Props): ReactNode {
  const { seat, snapshot, controls } = props;
  const numberLine = useNumberLine(snapshot, seat, controls);
  // The other player's NEW GAME leaves this player on the finished game, until they press it too.
  const kept = keptTable(snapshot);
  const shown = kept
    ? { ...snapshot, table: kept, rematch: undefined, recap: undefined }
    : snapshot;
  // The review holds on to its game, since another tab on this seat may go on to the next.
  const [reviewed, setReviewed] = useState<Snapshot<View>>();
  return (
    <>
      <GameScreen
        key={shown.table?.id}
        {...props}
        snapshot={shown}
        nextGame={kept && snapshot.table}
        numberLine={numberLine}
        onReview={() => setReviewed(shown)}
      />
      {reviewed && (
        <div {...singleTap} className={sky.colours}>
          <Review snapshot={reviewed} seat={seat} onClose={() => setReviewed(undefined)} />
        </div>
      )}
    </>
  );
}

interface GameScreenProps extends Props {
  /** The game that the other player has dealt since this one ended. */
  readonly nextGame?: TableSnapshot;
  readonly numberLine: NumberLineState;
  readonly onReview: () => void;
}

/** One game, or the wait for the first. Give it a new `key` for each. */
function GameScreen(props: GameScreenProps): ReactNode {
  const { seat, snapshot, nextGame, online, controls, exits, numberLine, onReview } = props;
  const t = useText();
  const { table, places } = snapshot;
  const guesses = table?.view.guesses ?? [];
  const warmth = warmthOf(guesses);
  const newGuess = useNewGuess(guesses);
  const presence = usePresence(places[otherSeat(seat)]);
  const canPlay = table !== undefined && presence !== "left";
  const over = table?.outcome !== undefined;
  const underWay = canPlay && !over;
  const coin = useCoin(canPlay && guesses.length === 0);
  const spinning = coin === "spinning";
  const toMove = canPlay && !spinning ? table.waitingFor[0] : undefined;
  const [question, keepWaiting] = useQuestion(snapshot, seat, presence, online);
  const [refusal, showAnswer] = useRefusal(`${table?.sequence} ${presence} ${online}`);
  const guessing = useGuessing(controls, table?.view, showAnswer);
  const { awaited } = guessing;
  const again = useRequest(() => controls.again().then(showAnswer));
  const decline = useRequest(() => controls.decline().then(showAnswer));
  const recap = useRecap(snapshot.recap as Recap<Guess, never>, online, controls.readRecap);
  const [showsHelp, setShowsHelp] = useState(false);
  const helpButton = useRef<HTMLButtonElement>(null);
  const [showsHistory, setShowsHistory] = useState(false);
  const [quitting, setQuitting] = useState<"lobby" | "again">();
  const keepsSeat = isRelaxed(snapshot) && presence !== "left";
  useBack(showsHistory ? () => setShowsHistory(false) : undefined);
  useBack(showsHelp ? closeHelp : undefined);

  function closeHelp(): void {
    setShowsHelp(false);
    helpButton.current?.focus();
  }

  function onLeave(): void {
    if (keepsSeat && over) exits.forNow();
    else if (keepsSeat || underWay) setQuitting("lobby");
    else void exits.toLobby();
  }

  const newGame = again.send;
  // A person must agree to a new game. An AI need not, so the player is asked to confirm.
  const endsAtOnce = underWay && places[otherSeat(seat)]?.kind === "bot";
  const onNewGame = endsAtOnce ? () => setQuitting("again") : newGame;
  const isYourTurn = toMove === seat || (canPlay && nextGame?.waitingFor.includes(seat));
  const prompt = question && (
    <Prompt
      key={question.kind}
      {...{ question, exits }}
      pending={(again.pending && "agree") || (decline.pending && "decline") || undefined}
      onAgree={newGame}
      onDecline={decline.send}
      onKeepWaiting={keepWaiting}
    />
  );

  return (
    <SkyPage
      warmth={warmth}
      title={isYourTurn ? t("play.turnTitle") : undefined}
      titlesTurn
      className={styles.screen}
    >
      <h1 tabIndex={-1} className="for-screen-readers">
        {label.title}
      </h1>
      <TopBar
        {...{ over, showsHelp, helpButton }}
        isLeaving={exits.pending === "toLobby"}
        isDealing={again.pending}
        onLeave={onLeave}
        onShowHelp={setShowsHelp}
        onNewGame={canPlay && !spinning ? onNewGame : undefined}
      />
      <Scoreboard
        {...{ snapshot, seat, presence, toMove }}
        onSendAway={() => exits.toNewGuest({ started: true, sendsAway: true })}
      />
      <div className={styles.side}>
        {seat === 0 && (
          <NumberLineSwitch
            on={numberLine.on}
            onTurn={(on) => numberLine.turn(on).then(showAnswer)}
          />
        )}
        {table?.view.tricky && <TrickySign />}
        <Thermometer warmth={warmth} jolt={newGuess && guesses.length} />
        <ShowOnTvButton look="icon" className={styles.tv} />
      </div>
      <CentreBox
        {...{ snapshot, seat, showsHelp, showsHistory, newGuess, awaited }}
        flipping={coin !== "gone"}
        showsNumberLine={numberLine.on}
        prompt={
          underWay &&
          (prompt ||
            (keepsSeat && coin === "gone" && (
              <RelaxedNote {...{ snapshot, seat, recap, controls }} />
            )))
        }
        onCloseHelp={closeHelp}
        onGuess={toMove === seat && guessing.sent === undefined ? guessing.guess : undefined}
      />
      <div className={styles.controls}>
        <StatusLine
          {...{ snapshot, seat, presence, online, spinning, awaited }}
          numberLineTurned={numberLine.justTurned}
          refusal={refusal ?? exits.refusal}
        />
        {over ? (
          <Ending
            {...{ showsHistory, onReview }}
            isFresh={newGuess !== undefined}
            isDealing={again.pending}
            onShowHistory={setShowsHistory}
            onNewGame={canPlay ? newGame : undefined}
          >
            {prompt || <CopyOffer after="game" table={table.id} />}
          </Ending>
        ) : (
          <GuessForm
            {...{ seat, toMove, table, guessing, online }}
            onAnswer={showAnswer}
            inPlay={underWay}
            prompt={prompt}
          />
        )}
      </div>
      <Effects {...{ seat, toMove, newGuess, warmth }} guessCount={guesses.length} />
      {quitting && keepsSeat && <KeepOrEnd exits={exits} onCancel={() => setQuitting(undefined)} />}
      {quitting && underWay && !keepsSeat && (
        <Confirm
          title={t(`quit.${quitting}.title`)}
          body={t(`quit.${quitting}.body`, { name: nameAt(snapshot, otherSeat(seat)) })}
          confirm={t(`quit.${quitting}.confirm`)}
          cancel={t("prompt.decline")}
          onCancel={() => setQuitting(undefined)}
          onConfirm={() => {
            setQuitting(undefined);
            void (quitting === "lobby" ? exits.toLobby() : newGame());
          }}
        />
      )}
    </SkyPage>
  );
}

type ShowAnswer = <Value>(answer: Result<Value>) => Result<Value>;

/** The latest refusal, which is hidden once `position` changes, and a function to show an answer. */
function useRefusal(position: string): [Refusal | undefined, ShowAnswer] {
  const [refused, setRefused] = useState<{ position: string; refusal: Refusal }>();
  function showAnswer<Value>(answer: Result<Value>): Result<Value> {
    setRefused(answer.ok ? undefined : { position, refusal: answer.refusal });
    if (!answer.ok) playTones(REFUSAL_SOUND);
    return answer;
  }
  return [refused?.position === position ? refused.refusal : undefined, showAnswer];
}

/** A reminder that the number moves, which a guest did not choose and may not expect. */
function TrickySign(): ReactNode {
  const t = useText();
  return (
    <p className={styles.sign}>
      <svg aria-hidden="true" viewBox="0 0 32 12">
        <path d="m2 10 7-8 7 8 7-8 7 8" />
      </svg>
      {t("lobby.tricky")}
    </p>
  );
}
