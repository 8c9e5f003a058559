import * as z from "zod/mini";
import { NAME_LIMIT, playerName } from "../name.ts";
import type { Refusal } from "../result.ts";
import type { Snapshot } from "./snapshot.ts";

const id = z.string().check(z.minLength(1), z.maxLength(64));
const count = z.int().check(z.gte(0));
/** Not tidied, since it must match the name as the room has stored it. */
const seenName = z.string().check(z.maxLength(NAME_LIMIT));
/** Asks for a patch in place of each snapshot after the first. */
const patches = z.optional(z.boolean());

/** Asks for a change. Every request gets an answer that carries its ID. */
const request = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("move"),
    id,
    table: id,
    sequence: count,
    /** Needed only by a device that holds several seats. */
    seat: z.optional(count),
    move: z.unknown(),
  }),
  z.object({ type: z.literal("start"), id }),
  z.object({ type: z.literal("again"), id, table: id }),
  z.object({ type: z.literal("decline"), id, table: id }),
  z.object({ type: z.literal("leave"), id }),
  z.object({ type: z.literal("send-away"), id }),
  z.object({ type: z.literal("switch"), id, name: id, on: z.boolean() }),
  z.object({ type: z.literal("look"), id, seat: z.optional(count) }),
  /** Whether the page is in the background. A connection counts as on screen until it says so. */
  z.object({ type: z.literal("visibility"), id, hidden: z.boolean() }),
  z.object({
    type: z.literal("seat-bot"),
    id,
    seat: count,
    name: playerName,
    bot: id,
    avatar: z.optional(id),
  }),
  /** `name` is whoever the host saw there, so that a newcomer is not sent away in their place. */
  z.object({ type: z.literal("clear-seat"), id, seat: count, name: seenName }),
  z.object({ type: z.literal("stand-in"), id, seat: count }),
  z.object({ type: z.literal("back"), id }),
  z.object({ type: z.literal("read-recap"), id, table: id, sequence: count }),
  z.object({ type: z.literal("react"), id, code: id }),
]);

/** In place of "hello". A page makes up its `secret`, by which it is known again if it comes back. */
const watchRequest = z.object({
  type: z.literal("watch"),
  room: id,
  token: id,
  secret: id,
  patches,
});

/** In place of "hello". The socket is sent "changed" whenever the feed's answer goes out of date. */
const followRequest = z.object({
  type: z.literal("follow"),
  feed: z.string().check(z.maxLength(200)),
});

export const clientMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("hello"), room: id, token: id, patches }),
  watchRequest,
  followRequest,
  z.object({ type: z.literal("ping") }),
  request,
]);

/** Enough of a malformed message to address its refusal. */
export const identified = z.object({ id });

export type RoomRequest = z.infer<typeof request>;
export type RequestOf<Type extends RoomRequest["type"]> = Extract<RoomRequest, { type: Type }>;
export type Hello = Extract<ClientMessage, { type: "hello" }>;
export type WatchRequest = z.infer<typeof watchRequest>;
export type FollowRequest = z.infer<typeof followRequest>;
export type ClientMessage = z.infer<typeof clientMessage>;

export type ServerMessage<View = unknown> =
  | { readonly type: "snapshot"; readonly snapshot: Snapshot<View> }
  | { readonly type: "accepted"; readonly id: string }
  | { readonly type: "refused"; readonly id?: string; readonly refusal: Refusal }
  | { readonly type: "no-seat" }
  | { readonly type: "no-watch"; readonly refusal: Refusal }
  | { readonly type: "changed" }
  | { readonly type: "pong" };

/** Proves to a server that its holder has one seat in one room. */
export const ticket = z.object({ room: id, seat: z.int32().check(z.gte(0)), token: id });
export type Ticket = z.infer<typeof ticket>;

/** Lets its holder take an open seat in one room on a server. */
export const invite = z.object({ room: id, invite: id });
export type Invite = z.infer<typeof invite>;
