import { type ReactNode, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { Refusal, Result } from "#engine/result.ts";
import type { RoomControls } from "#engine/room-client.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { IconButton } from "#web/controls/IconButton.tsx";
import { usePresence } from "#web/room/usePresence.ts";
import { SoundButton } from "#web/sound/SoundButton.tsx";
import { playTones } from "#web/sound/tones.ts";
import { useDelayPassed } from "#web/useDelayPassed.ts";
import type { Move, View } from "../../rules/game.ts";
import { Thermometer } from "../Thermometer.tsx";
import { Toy } from "../Toy.tsx";
import { useText } from "../text.ts";
import type { Exits } from "../useExits.ts";
import { CentreBox } from "./CentreBox.tsx";
import { COIN_SPIN } from "./CoinFlip.tsx";
import styles from "./Gameplay.module.css";
import { GuessForm } from "./GuessForm.tsx";
import { Prompt } from "./Prompt.tsx";
import { otherSeat } from "./players.ts";
import { questionFor } from "./question.ts";
import { Scoreboard } from "./Scoreboard.tsx";
import { StatusLine } from "./StatusLine.tsx";
import { REFUSAL_SOUND } from "./sounds.ts";
import { useVerdictSounds } from "./useVerdictSounds.ts";
import { warmthOf } from "./warmth.ts";

interface Props {
  readonly seat: Seat;
  readonly snapshot: Snapshot<View>;
  readonly online: boolean;
  readonly controls: RoomControls<Move>;
  readonly exits: Exits;
}

/** One game, or the wait for the first. Give it a new `key` for each. */
export function Gameplay({ seat, snapshot, online, controls, exits }: Props): ReactNode {
  const t = useText();
  const { table, places } = snapshot;
  const guesses = table?.view.guesses ?? [];
  const warmth = warmthOf(guesses);
  const other = usePresence(places[otherSeat(seat)]);
  const live = table !== undefined && other !== "left";
  const spinning = !useDelayPassed(COIN_SPIN) && live && guesses.length === 0;
  const toMove = live && !spinning ? table.waitingFor[0] : undefined;
  const question = questionFor(snapshot, seat, other);
  const [helping, setHelping] = useState(false);
  useVerdictSounds(guesses);

  // A refusal is shown only for as long as the position that it was about.
  const position = `${table?.sequence} ${other} ${online}`;
  const [refused, setRefused] = useState<{ position: string; refusal: Refusal }>();
  function tell(answer: Result<void>): void {
    setRefused(answer.ok ? undefined : { position, refusal: answer.refusal });
    if (!answer.ok) playTones(REFUSAL_SOUND);
  }

  return (
    <Toy warmth={warmth} className={styles.screen}>
      <h1 className="for-screen-readers">{t("title")}</h1>
      <div className={styles.bar}>
        <Button onClick={exits.toLobby}>{t("toLobby")}</Button>
        <IconButton
          icon="help"
          label={t("play.help")}
          aria-pressed={helping}
          onClick={() => setHelping(!helping)}
        />
        <SoundButton />
        <Button
          primary={table?.outcome !== undefined}
          disabled={!live || spinning}
          onClick={() => controls.again().then(tell)}
        >
          {t("play.newGame")}
        </Button>
      </div>
      <Scoreboard
        {...{ snapshot, seat, other, toMove }}
        onSendAway={() => exits.toNewGuest({ started: true, sendsAway: true })}
      />
      <Thermometer warmth={warmth} className={styles.thermometer} />
      <CentreBox {...{ snapshot, seat, helping }} onCloseHelp={() => setHelping(false)} />
      <div className={styles.controls}>
        <StatusLine
          {...{ snapshot, seat, other, online, spinning }}
          refusal={refused?.position === position ? refused.refusal : exits.refusal}
        />
        <GuessForm
          yourTurn={toMove === seat}
          onGuess={(guess) => controls.play({ guess })}
          onAnswer={tell}
          insteadOfPad={
            question && <Prompt key={question.kind} {...{ question, controls, exits }} />
          }
        />
      </div>
    </Toy>
  );
}
