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
import type { Move, View } from "../../rules/game.ts";
import { Thermometer } from "../Thermometer.tsx";
import { Toy } from "../Toy.tsx";
import { useText } from "../text.ts";
import type { Exits } from "../useExits.ts";
import { CentreBox } from "./CentreBox.tsx";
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

export function Gameplay({ seat, snapshot, online, controls, exits }: Props): ReactNode {
  const t = useText();
  const { table, places } = snapshot;
  const guesses = table?.view.guesses ?? [];
  const warmth = warmthOf(guesses);
  const other = usePresence(places[otherSeat(seat)]);
  const live = table !== undefined && other !== "left";
  const question = questionFor(snapshot, seat, other);
  const [helping, setHelping] = useState(false);
  useVerdictSounds(guesses);

  // A refusal is shown only for as long as the position that it was about.
  const position = `${table?.id} ${table?.sequence}`;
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
          disabled={!live}
          onClick={() => controls.again().then(tell)}
        >
          {t("play.newGame")}
        </Button>
      </div>
      <Scoreboard
        {...{ snapshot, seat, other }}
        onSendAway={() => exits.toNewGuest({ started: true })}
      />
      <Thermometer warmth={warmth} className={styles.thermometer} />
      <CentreBox
        key={table?.id}
        {...{ snapshot, seat, helping }}
        onCloseHelp={() => setHelping(false)}
      />
      <div className={styles.controls}>
        <StatusLine
          {...{ snapshot, seat, other, online }}
          refusal={refused?.position === position ? refused.refusal : exits.refusal}
        />
        <GuessForm
          key={table?.id}
          yourTurn={live && table.waitingFor.includes(seat)}
          onGuess={(guess) => controls.play({ guess })}
          onAnswer={tell}
          insteadOfPad={question && <Prompt {...{ question, controls, exits }} />}
        />
      </div>
    </Toy>
  );
}
