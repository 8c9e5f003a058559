import { type ReactNode, useState } from "react";
import { accept } from "#engine/result.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { Captions } from "../audio/Captions.tsx";
import { useMusic } from "../audio/sounds.ts";
import { TableAudio } from "../audio/TableAudio.tsx";
import { type Intent, NO_INTENT } from "../table/gestures/intent.ts";
import { Table } from "../table/Table.tsx";
import { Coach } from "./Coach.tsx";
import { cueFor } from "./cue.ts";
import { Graduation } from "./Graduation.tsx";
import styles from "./Lesson.module.css";
import { LessonBar } from "./LessonBar.tsx";
import { OFF_SCRIPT } from "./lesson-kit.ts";
import { stepsTaken } from "./script.ts";

interface Props {
  readonly room: Pick<Snapshot, "places" | "held">;
  readonly view: View;
  readonly controls: RoomControls<Move>;
  readonly onRestart: () => void;
  readonly onLeave: () => void;
}

/** The real table, with a coach in place of its prompt. */
export function Lesson({ room, view, controls, onRestart, onLeave }: Props): ReactNode {
  const [intent, setIntent] = useState<Intent>(NO_INTENT);
  const [missteps, setMissteps] = useState(0);
  const { line, spotlight, atButton } = cueFor(view, intent);
  useMusic("play");

  /** A move off the script breaks no rule, so the coach answers it and the table does not. */
  const play: RoomControls<Move>["play"] = async (move, seat) => {
    const answer = await controls.play(move, seat);
    if (answer.ok || answer.refusal.code !== OFF_SCRIPT) return answer;
    setMissteps((count) => count + 1);
    return accept(undefined);
  };

  return (
    <Table
      room={room}
      view={view}
      controls={{ ...controls, play }}
      bar={<LessonBar done={stepsTaken(view.events)} onLeave={onLeave} />}
      prompt={<Coach line={line} missteps={missteps} onIntent={setIntent} />}
      spotlight={spotlight}
    >
      {atButton && <span hidden className={styles.ringButtonAbove} />}
      <TableAudio view={view} held={room.held} />
      <Captions />
      {view.stage.kind !== "playing" && <Graduation onAgain={onRestart} onDone={onLeave} />}
    </Table>
  );
}
