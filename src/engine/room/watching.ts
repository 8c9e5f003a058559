// A room's watch link, and the watchers who came by it. They are kept in the room's record, so that
// ending the link reaches every server as any other change does.

import { hashText } from "../random.ts";
import { accept, type Result, refuse } from "../result.ts";
import type { Cluster } from "./environment.ts";
import type { RoomRecord, Watch, Watcher } from "./record.ts";
import { ONLY_SERVER, serversOf } from "./seating/presence.ts";

/** Connected to one room at once, on all servers together. */
export const MOST_WATCHERS = 12;
/** How many of those who have gone keep their answer, in case they come back. */
const MOST_REMEMBERED = 12;
/** How many ended links can still say that they were ended. */
const MOST_ENDED = 10;

export type PublicWatcher = Omit<Watcher, "via">;
export type WatchLink = Omit<Watch, "watchers">;

/** What the players are told. It lists only the watchers who are connected. */
export interface WatchDetails extends WatchLink {
  readonly watchers: readonly PublicWatcher[];
}

/** What a watcher is told of itself. */
export interface Admission {
  /** It is sent no names, and nothing that leads to a seat. */
  readonly isAnonymous: boolean;
  /** Set while the players are being asked about it. */
  readonly askingAs?: number;
}

/** What a watcher shows to be let in. */
export interface WatchPass {
  readonly id: string;
  /** The link's token, or the one that its code is exchanged for. */
  readonly token: string;
}

/** The link's token cannot be worked out from this one. */
export function tokenForCode(token: string): string {
  return hashText(`by code ${token}`).slice(0, token.length);
}

/** Gives the same record if the room has a link already. */
export function giveWatchLink(room: RoomRecord, link: WatchLink): RoomRecord {
  return room.watch ? room : { ...room, watch: { ...link, watchers: [] } };
}

/** It takes the link's code, so that a late request cannot end a newer link. */
export function endWatchLink(room: RoomRecord, code: string): RoomRecord {
  const { watch, endedWatchTokens = [] } = room;
  if (watch?.code !== code) return room;
  const ended = [...endedWatchTokens, watch.token].slice(-MOST_ENDED);
  return { ...room, watch: undefined, endedWatchTokens: ended };
}

/** Ends whichever link the room has. */
export function withoutWatchLink(room: RoomRecord): RoomRecord {
  return room.watch ? endWatchLink(room, room.watch.code) : room;
}

export function answerWatcher(room: RoomRecord, id: string, isOurs: boolean): Result<RoomRecord> {
  const { watch } = room;
  const asker = watch?.watchers.find((each) => each.id === id && each.standing !== "by-link");
  if (!watch || !asker) return refuse("no-such-watcher");
  // Several players are asked at once, and one who cannot see the screen must not undo a yes.
  const standing = isOurs || asker.standing === "approved" ? "approved" : "declined";
  if (standing === asker.standing) return accept(room);
  const watchers = watch.watchers.with(watch.watchers.indexOf(asker), { ...asker, standing });
  return accept({ ...room, watch: { ...watch, watchers } });
}

/** Whether a watcher may see the room as it now is. It is asked again after every change. */
export function admit(room: RoomRecord, { id, token }: WatchPass): Result<Admission> {
  const { watch } = room;
  const isByLink = token === watch?.token;
  if (!watch || !(isByLink || token === tokenForCode(watch.token))) {
    const wasEnded = room.endedWatchTokens?.some(
      (ended) => token === ended || token === tokenForCode(ended),
    );
    return refuse(wasEnded ? "watch-ended" : "no-such-watch-link");
  }
  const known = watch.watchers.find((each) => each.id === id);
  if (!known?.via && watch.watchers.filter(({ via }) => via).length >= MOST_WATCHERS) {
    return refuse("too-many-watchers", { most: MOST_WATCHERS });
  }
  const isAnonymous = !isByLink && known?.standing !== "approved";
  return accept({ isAnonymous, askingAs: known?.standing === "asking" ? known.number : undefined });
}

export function describeWatch({ token, code, watchers }: Watch): WatchDetails {
  const connected = watchers.filter(({ via }) => via);
  return {
    token,
    code,
    watchers: connected.map(({ id, number, standing }) => ({ id, number, standing })),
  };
}

/** `here` is the watchers connected to this process. Gives the same record if nothing is new. */
export function withWatchers(
  room: RoomRecord,
  here: readonly WatchPass[],
  cluster = ONLY_SERVER,
): RoomRecord {
  const { watch } = room;
  if (!watch) return room;
  const isHere = (id: string): boolean => here.some((pass) => pass.id === id);
  let watchers = watch.watchers.map((watcher) => {
    const via = serversOf(watcher, watcher.via !== undefined && isHere(watcher.id), cluster);
    return via === watcher.via ? watcher : { ...watcher, via };
  });
  for (const pass of here) {
    if (!admit({ ...room, watch: { ...watch, watchers } }, pass).ok) continue;
    watchers = withArrival(watchers, pass.id, pass.token === watch.token, cluster);
  }
  const answered = watchers.filter(
    ({ via, standing }) => !via && (standing === "approved" || standing === "declined"),
  );
  // Those that were declined are forgotten first, so that strangers cannot crowd out a family's TV.
  const remembered = answered
    .toSorted(
      (one, other) => Number(one.standing === "approved") - Number(other.standing === "approved"),
    )
    .slice(-MOST_REMEMBERED);
  watchers = watchers.filter((each) => each.via || remembered.includes(each));
  const isSame =
    watchers.length === watch.watchers.length &&
    watchers.every((each, i) => each === watch.watchers[i]);
  return isSame ? room : { ...room, watch: { ...watch, watchers } };
}

function withArrival(
  watchers: Watcher[],
  id: string,
  isByLink: boolean,
  { self }: Cluster,
): Watcher[] {
  const known = watchers.find((each) => each.id === id);
  if (known?.via) return watchers;
  if (known) return watchers.with(watchers.indexOf(known), { ...known, via: [self] });
  let number = 1;
  while (watchers.some((each) => each.number === number)) number++;
  return [...watchers, { id, number, standing: isByLink ? "by-link" : "asking", via: [self] }];
}
