import type { Joining, Pupil } from "#engine/api/class.ts";
import type { Followable } from "#engine/api/feed.ts";
import type { Millis } from "#engine/game.ts";
import type { Ticket } from "#engine/room/messages.ts";
import type { TablePreview } from "#engine/room/snapshot.ts";
import type { Mark, WordResult } from "../rules/marks.ts";
import type { View } from "../rules/view.ts";
import type { ListEntry } from "../words/lists.ts";
import type { HeadStart } from "./head-start.ts";
import type { LessonHeading } from "./lesson.ts";

export type MarkCounts = Readonly<Record<Mark, number>>;

interface ClassAnswer extends Followable {
  readonly className: string;
  /** The server's time, against which to read a lesson's phase. */
  readonly now: Millis;
}

export interface Leader {
  readonly name: string;
  /** Equal scores share a rank. */
  readonly rank: number;
  readonly score: number;
}

/** A word of a lesson, and how the pupils who joined did with it. */
export interface WordReport {
  readonly entry: ListEntry;
  readonly counts: MarkCounts;
}

export interface PupilReport extends Pupil {
  /** `waiting` is in the lobby. `done` has every word right, or has met the rest too often. */
  readonly status: "absent" | "waiting" | "playing" | "stuck" | "done";
  /** The index in `words` of the word that they are working on. */
  readonly workingOn?: number;
  readonly score: number;
  /** One for each of the lesson's `words`. */
  readonly results: readonly WordResult[];
  /** The words from earlier lists that were mixed in for them. */
  readonly earlier: readonly (WordResult & { readonly entry: ListEntry })[];
}

/** All that there is to know of a lesson, for its teacher. */
export interface Report extends ClassAnswer {
  readonly lesson: LessonHeading;
  readonly joining: Joining;
  readonly words: readonly WordReport[];
  /** Indexes into `words` of those that some pupil did not know, the hardest first. */
  readonly hardest: readonly number[];
  /** The whole roster, in its order. */
  readonly pupils: readonly PupilReport[];
}

/** What the whole class may see. It has no word until the end, and never shows who is last. */
export interface ProjectorView extends ClassAnswer {
  readonly lesson: LessonHeading;
  readonly joining: Joining;
  /** In the order in which they joined. */
  readonly joined: readonly Pupil[];
  /** Words got right, out of those that the pupils who joined have between them. */
  readonly progress: { readonly right: number; readonly total: number };
  readonly ending?: { readonly podium: readonly Leader[]; readonly hardest: readonly WordReport[] };
}

/** A class's lessons, newest first, for its teacher. */
export interface ClassHistory extends ClassAnswer {
  readonly pupils: readonly Pupil[];
  readonly lessons: readonly {
    readonly lesson: LessonHeading;
    /** By pupil's ID, for those who joined. */
    readonly counts: Readonly<Record<string, MarkCounts>>;
  }[];
}

/** A lesson as one pupil sees it. */
export interface PupilLesson {
  readonly lesson: LessonHeading;
  readonly score: number;
  readonly counts: MarkCounts;
  readonly isDone: boolean;
  /** Their own results. Empty until they are done or the lesson has ended, and without any word that they may still have to find. */
  readonly words: readonly (WordResult & { readonly entry: ListEntry })[];
  /** Empty while they are still playing, and unless the teacher allows standings. */
  readonly leaders: readonly Leader[];
}

/** A pupil's open lessons and their latest ended ones, newest first. */
export interface Desk extends ClassAnswer {
  readonly pupil: Pupil;
  readonly lessons: readonly PupilLesson[];
}

export interface GivenBoard {
  readonly kind: "board";
  readonly ticket: Ticket;
  readonly preview?: TablePreview<View>;
  /** Counts the pupil's boards in this lesson from 1. */
  readonly number: number;
  /** Absent if the board is already finished. */
  readonly headStart?: HeadStart;
}

export type NextBoard =
  /** The lesson is not running, or the pupil is done. */
  { readonly kind: "none" } | GivenBoard;

export interface LessonResponses {
  readonly make: { readonly lesson: string };
  readonly "make-from-missed": { readonly lesson: string };
  readonly control: { readonly phase: LessonHeading["phase"] };
  readonly delete: object;
  readonly history: ClassHistory;
  readonly "history-csv": { readonly csv: string };
  readonly report: Report;
  readonly "report-csv": { readonly csv: string };
  readonly projector: ProjectorView;
  readonly desk: Desk;
  readonly board: NextBoard;
}
