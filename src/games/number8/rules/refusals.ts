import type { Refusal, Result } from "#engine/result.ts";

type RefusalCode =
  | "game-over"
  | "not-your-turn"
  | "round-over"
  | "round-not-over"
  | "already-ready"
  | "already-drew"
  | "draw-first"
  | "skip-stays"
  | "discards-closed"
  | "no-discard"
  | "not-in-hand"
  | "already-laid"
  | "whole-phase"
  | "skip-in-group"
  | "group-too-short"
  | "only-wilds"
  | "set-is-one-number"
  | "group-is-one-colour"
  | "run-is-consecutive"
  | "run-stops"
  | "lay-down-first"
  | "no-such-group"
  | "own-groups-only"
  | "run-is-full"
  | "run-needs"
  | "run-needs-either"
  | "choose-end"
  | "choose-target"
  | "cannot-be-skipped"
  | "undo-is-off"
  | "nothing-to-undo";

/** What the rules say to a move, or to a part of one. */
export type Ruling<Value> = Result<Value, Refusal<RefusalCode>>;
