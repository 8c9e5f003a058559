// A pupil's boards: joining a lesson, and dealing each board its room.

import { freshSeed, Random } from "#engine/random.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { type RoomRecord, updatePerson } from "#engine/room/record.ts";
import type { Database } from "#server/database/storage.ts";
import { transact } from "#server/database/transact.ts";
import { type Class, findPupil, lockClass } from "#server/groups/classes/access.ts";
import type { Quota, RoomSizes } from "#server/limits/quota.ts";
import type { Device } from "#server/players/players.ts";
import { deleteRooms } from "#server/rooms/expiry.ts";
import { deriveFromSecret, hashToken } from "#server/secrets.ts";
import { headStartOf } from "../../lessons/head-start.ts";
import type { LessonRequest } from "../../lessons/requests.ts";
import type { NextBoard } from "../../lessons/responses.ts";
import {
  afterShowing,
  dealNext,
  finishBoard,
  freshWork,
  isDone,
  type Work,
  withEarlier,
} from "../../lessons/work.ts";
import type { State } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { updateWork } from "./folding.ts";
import { findDueWords } from "./reviews.ts";
import type { LessonService } from "./service.ts";
import { findLesson, type Lesson } from "./stored.ts";
import { lessonStoreIn, type WorkRow } from "./tables.ts";

/** What a pupil's result and review of one word take to store, beside the word's own text. */
const BYTES_FOR_A_WORD = 500;

/** Another tab can get in first at each of joining, dealing and finishing a board. */
const MOST_TRIES = 5;

const NONE = accept<NextBoard>({ kind: "none" });

interface Visit {
  readonly lesson: Lesson;
  readonly pupil: string;
  readonly device: Device;
  readonly quota: Quota;
}

/** Joins a lesson and gives the pupil's board. Each step is one transaction, and safe to repeat. */
export async function getOrDealBoard(
  service: LessonService,
  request: LessonRequest<"board">,
  device: Device,
  quota: Quota,
): Promise<Result<NextBoard>> {
  const { database, now } = service;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const lesson = await findLesson(database, request.lesson, now());
    if (!lesson.ok) return lesson;
    const pupil = await findPupil(
      database,
      { group: lesson.value.group, device: device.id },
      now(),
    );
    if (!pupil.ok) return pupil;
    const visit = { lesson: lesson.value, pupil: pupil.value.id, device, quota };
    const board = await findBoard(service, visit, request.after);
    if (board.ok || board.refusal.code !== "conflict") return board;
  }
  return refuse("not-saved");
}

async function findBoard(
  service: LessonService,
  visit: Visit,
  after: string | undefined,
): Promise<Result<NextBoard>> {
  const { phase } = visit.lesson.heading;
  if (phase.kind === "ended") return NONE;
  const found = await findWork(service.database, visit);
  const joined = found ? accept(found) : await join(service, visit);
  if (!joined.ok) return joined;
  const row = joined.value;
  const work: Work = JSON.parse(row.work);
  if (phase.kind !== "running" || isDone(work)) return NONE;

  const room = row.room === null ? undefined : await service.rooms.find(row.room);
  if (!room || (room.table?.outcome && room.id === after)) return dealBoard(service, visit, row);
  if (!room.table?.outcome && !row.is_playing) {
    const resumed = await updateIfUnchanged(service, visit, row, inPlay(service));
    if (!resumed.ok) return resumed;
  }
  const opened = await service.rooms.amend(room.id, (latest) =>
    accept(openTo(latest, visit.device)),
  );
  if (opened.ok) return boardAt(service, room, visit.device, work);
  return opened.refusal.code === "not-saved" ? opened : refuse("conflict");
}

function findWork(database: Database, { lesson, pupil }: Visit): Promise<WorkRow | undefined> {
  const work = lessonStoreIn(database).selectFrom("battlewords_work").selectAll();
  return work.where((row) => row.and({ lesson: lesson.heading.id, pupil })).executeTakeFirst();
}

/** Locks the class. It is a conflict unless the visit and the pupil's row are as they were read. */
async function lockIfUnchanged(
  service: LessonService,
  transaction: Database,
  visit: Visit,
  before?: WorkRow,
): Promise<Result<Class>> {
  const { group, heading, shown } = visit.lesson;
  const locked = await lockClass(transaction, group, service);
  const now = service.now();
  const lesson = await findLesson(transaction, heading.id, now);
  const pupil = await findPupil(transaction, { group, device: visit.device.id }, now);
  const row = await findWork(transaction, visit);
  const isSame =
    lesson.ok &&
    lesson.value.heading.phase.kind === heading.phase.kind &&
    lesson.value.shown.length === shown.length &&
    pupil.ok &&
    pupil.value.id === visit.pupil &&
    row?.work === before?.work;
  return locked && isSame ? accept(locked) : refuse("conflict");
}

async function join(service: LessonService, visit: Visit): Promise<Result<WorkRow>> {
  const { heading, list, group, shown } = visit.lesson;
  const bytes = Buffer.byteLength(JSON.stringify(list)) + heading.wordCount * BYTES_FOR_A_WORD;
  const charged = await visit.quota.chargeBytes(bytes);
  if (!charged.ok) return charged;
  return transact(service.database, async (transaction) => {
    const locked = await lockIfUnchanged(service, transaction, visit);
    if (!locked.ok) return locked;
    const row: WorkRow = {
      lesson: heading.id,
      pupil: visit.pupil,
      group_id: group,
      position: locked.value.revision,
      room: null,
      is_playing: 0,
      active_at: service.now(),
      opened_at: service.runningTime(),
      score: 0,
      known: 0,
      nearly: 0,
      missed: 0,
      work: JSON.stringify(afterShowing(freshWork(heading.wordCount), shown)),
    };
    await lessonStoreIn(transaction).insertInto("battlewords_work").values(row).execute();
    return accept(row);
  });
}

function inPlay({ now, runningTime }: LessonService): Partial<WorkRow> {
  return { is_playing: 1, active_at: now(), opened_at: runningTime() };
}

function updateIfUnchanged(
  service: LessonService,
  visit: Visit,
  row: WorkRow,
  changes: Partial<WorkRow>,
): Promise<Result<Class>> {
  return transact(service.database, async (transaction) => {
    const locked = await lockIfUnchanged(service, transaction, visit, row);
    if (locked.ok) await updateWork(transaction, row, changes);
    return locked;
  });
}

/**
 * One transaction stores the new room, names it in the pupil's row and deletes the room before it,
 * so a pupil never has two boards, and a long lesson takes no more storage than a short one.
 */
async function dealBoard(
  service: LessonService,
  visit: Visit,
  row: WorkRow,
): Promise<Result<NextBoard>> {
  const { lesson, pupil, device, quota } = visit;
  // If the last board's room has been lost, what was saved of it stands.
  let before = finishBoard(JSON.parse(row.work));
  if (isDone(before)) {
    const done = { is_playing: 0, work: JSON.stringify(before) };
    const stored = await updateIfUnchanged(service, visit, row, done);
    return stored.ok ? NONE : stored;
  }
  if (before.boards === 0) {
    const due = await findDueWords(service.database, pupil, lesson.list, service.now());
    before = withEarlier(before, due);
  }
  const { work, options } = dealNext(before, lesson.list, new Random({ seed: freshSeed() }));
  // The seat has no name, and no key of its own, so coming and going writes nothing.
  const plan = { options, places: [{ kind: "person", name: "" }], isGuarded: true } as const;
  let deleted: RoomSizes | undefined;
  const dealt = await service.rooms.deal(service.kit, plan, quota, async (room, transaction) => {
    const locked = await lockIfUnchanged(service, transaction, visit, row);
    if (!locked.ok) return locked;
    await updateWork(transaction, row, {
      ...inPlay(service),
      room: room.id,
      work: JSON.stringify(work),
    });
    if (row.room !== null) deleted = await deleteRooms(transaction, [row.room]);
    return accept(openTo(room, device));
  });
  if (dealt.ok && deleted) await quota.refund(deleted);
  return dealt.ok ? boardAt(service, dealt.value, device, work) : dealt;
}

function tokenFor(room: RoomRecord, device: Device): string {
  return deriveFromSecret(device.token, "lesson board", room.id);
}

function boardAt(
  { rooms, kit }: LessonService,
  room: RoomRecord,
  device: Device,
  work: Work,
): Result<NextBoard> {
  const ticket = { room: room.id, seat: 0, token: tokenFor(room, device) };
  const headStart = headStartOf(work, room.table?.state as State);
  const preview = rooms.preview<View>(kit, room, ticket.seat);
  return accept({ kind: "board", ticket, preview, number: work.boards, headStart });
}

/** A pupil is signed in on one device at a time, so any other loses the seat. */
function openTo(room: RoomRecord, device: Device): RoomRecord {
  const key = hashToken(tokenFor(room, device));
  const [place] = room.places;
  const isOpen = place?.kind === "person" && place.deviceKeys?.[0]?.key === key;
  return isOpen ? room : updatePerson(room, 0, { deviceKeys: [{ device: device.id, key }] });
}
