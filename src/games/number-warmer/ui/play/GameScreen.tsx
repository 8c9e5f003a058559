import { type ReactNode, useRef, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { Snapshot, TableSnapshot } from "#engine/room/snapshot.ts";
import { Confirm } from "#web/controls/Confirm.tsx";
import { useBack } from "#web/frame/back.ts";
import { usePresence } from "#web/room/presence.ts";
import { label } from "../../label.ts";
import type { Move, View } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { Thermometer } from "../Thermometer.tsx";
import { Toy } from "../Toy.tsx";
import type { Exits } from "../useExits.ts";
import { AfterGame } from "./AfterGame.tsx";
import { CentreBox } from "./CentreBox.tsx";
import styles from "./GameScreen.module.css";
import { GuessForm } from "./GuessForm.tsx";
import { NumberLineSwitch } from "./NumberLineSwitch.tsx";
import { Prompt } from "./Prompt.tsx";
import { nameAt, otherSeat } from "./players.ts";
import { Scoreboard } from "./Scoreboard.tsx";
import { StatusLine } from "./StatusLine.tsx";
import { TopBar } from "./TopBar.tsx";
import { TrickySign } from "./TrickySign.tsx";
import { useCoin } from "./useCoin.ts";
import { useConfetti } from "./useConfetti.ts";
import { useDraft } from "./useDraft.ts";
import { useFreshGuess } from "./useFreshGuess.ts";
import { useGameSounds } from "./useGameSounds.ts";
import type { NumberLineState } from "./useNumberLine.ts";
import { useQuestion } from "./useQuestion.ts";
import { useRefusal } from "./useRefusal.ts";
import { Weather } from "./Weather.tsx";
import { warmthOf } from "./warmth.ts";

interface Props {
  readonly seat: Seat;
  readonly snapshot: Snapshot<View>;
  /** The game that the other player has dealt since this one ended. */
  readonly nextGame?: TableSnapshot;
  readonly online: boolean;
  readonly controls: RoomControls<Move>;
  readonly exits: Exits;
  readonly numberLine: NumberLineState;
  readonly onReview: () => void;
}

/** One game, or the wait for the first. Give it a new `key` for each. */
export function GameScreen(props: Props): ReactNode {
  const { seat, snapshot, nextGame, online, controls, exits, numberLine, onReview } = props;
  const t = useText();
  const { table, places } = snapshot;
  const guesses = table?.view.guesses ?? [];
  const warmth = warmthOf(guesses);
  const fresh = useFreshGuess(guesses);
  const other = usePresence(places[otherSeat(seat)]);
  const live = table !== undefined && other !== "left";
  const over = table?.outcome !== undefined;
  const underWay = live && !over;
  const coin = useCoin(live && guesses.length === 0);
  const spinning = coin === "spinning";
  const toMove = live && !spinning ? table.waitingFor[0] : undefined;
  const [question, keepWaiting] = useQuestion(snapshot, seat, other, online);
  const draft = useDraft(table, seat);
  const [refusal, tell] = useRefusal(`${table?.sequence} ${other} ${online}`);
  const [helping, setHelping] = useState(false);
  const helpButton = useRef<HTMLButtonElement>(null);
  const [lookingBack, setLookingBack] = useState(false);
  const [quitting, setQuitting] = useState<"lobby" | "again">();
  useBack(lookingBack ? () => setLookingBack(false) : undefined);
  useBack(helping ? closeHelp : undefined);
  useGameSounds({ seat, fresh, warmth, toMove });
  useConfetti(fresh?.verdict === "CORRECT" && fresh.seat === seat);

  function closeHelp(): void {
    setHelping(false);
    helpButton.current?.focus();
  }

  const newGame = (): Promise<void> => controls.again().then(tell);
  // A person is asked to agree to a new game, so only against an AI does one tap end this one.
  const endsAtOnce = underWay && places[otherSeat(seat)]?.kind === "bot";
  const onNewGame = endsAtOnce ? () => setQuitting("again") : newGame;
  const awaited = toMove === seat || (live && nextGame?.waitingFor.includes(seat));
  const prompt = question && (
    <Prompt
      key={question.kind}
      {...{ question, exits }}
      onAgree={newGame}
      onDecline={controls.decline}
      onKeepWaiting={keepWaiting}
    />
  );

  return (
    <Toy
      warmth={warmth}
      title={awaited ? t("play.turnTitle") : undefined}
      className={styles.screen}
    >
      <h1 tabIndex={-1} className="for-screen-readers">
        {label.title}
      </h1>
      <TopBar
        {...{ over, helping, helpButton }}
        onLeave={underWay ? () => setQuitting("lobby") : exits.toLobby}
        onHelp={setHelping}
        onNewGame={live && !spinning ? onNewGame : undefined}
      />
      <Scoreboard
        {...{ snapshot, seat, other, toMove }}
        onSendAway={() => exits.toNewGuest({ started: true, sendsAway: true })}
      />
      <div className={styles.side}>
        {seat === 0 && <NumberLineSwitch on={numberLine.on} onTurn={numberLine.turn} />}
        {table?.view.tricky && <TrickySign />}
        <Thermometer warmth={warmth} jolt={fresh && guesses.length} />
      </div>
      <CentreBox
        {...{ snapshot, seat, helping, lookingBack, fresh }}
        flipping={coin !== "gone"}
        showsLine={numberLine.on}
        prompt={underWay && prompt}
        onCloseHelp={closeHelp}
      />
      <div className={styles.controls}>
        <StatusLine
          {...{ snapshot, seat, other, online, spinning }}
          lineTurned={numberLine.news}
          refusal={refusal ?? exits.refusal}
        />
        <GuessForm
          {...{ seat, toMove, draft }}
          onGuess={(guess) => controls.play({ guess })}
          onAnswer={tell}
          insteadOfPad={
            !underWay && (
              <>
                {over && <AfterGame {...{ lookingBack, onReview }} onLookBack={setLookingBack} />}
                {prompt}
              </>
            )
          }
        />
      </div>
      {fresh && <Weather key={guesses.length} verdict={fresh.verdict} warmth={warmth} />}
      {quitting && underWay && (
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
    </Toy>
  );
}
