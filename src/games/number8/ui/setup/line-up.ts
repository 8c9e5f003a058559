import * as z from "zod/mini";
import { NAME_LIMIT } from "#engine/name.ts";
import type { Place, RoomPlan } from "#engine/room/record.ts";
import { isSameName } from "#engine/room/seating/namesakes.ts";
import { defineSetting, type Setting } from "#web/saved/setting.ts";
import { botName, type Level } from "../../bots/levels.ts";
import { FEWEST_SEATS, type HouseOptions, MOST_SEATS, type Options } from "../../rules/options.ts";
import { CAST, type Character } from "../../theme/art.ts";

const entrant = z.object({
  kind: z.enum(["person", "bot"]),
  /** A blank one gets a name when the game is dealt. */
  name: z.string().check(z.maxLength(NAME_LIMIT)),
  character: z.enum(CAST),
});

const lineUp = z.object({
  entrants: z.array(entrant).check(z.minLength(FEWEST_SEATS), z.maxLength(MOST_SEATS)),
  keepScore: z.boolean(),
  /** The name in the site's settings when the form was left. */
  ownName: z.optional(z.string()),
});

export type Entrant = z.infer<typeof entrant>;
export type LineUp = z.infer<typeof lineUp>;

export type Mode = "single" | "multiplayer";

/** Each mode's form as it was last left. Undefined until it has been changed. */
export const savedLineUps: Record<Mode, Setting<LineUp | undefined>> = {
  single: defineSetting("number8:line-up", z.optional(lineUp), undefined),
  multiplayer: defineSetting("number8:multiplayer-line-up", z.optional(lineUp), undefined),
};

const FIRST_RIVALS: Record<Mode, readonly Entrant[]> = {
  single: [
    { kind: "bot", name: "", character: "homer" },
    { kind: "bot", name: "", character: "marge" },
  ],
  multiplayer: [{ kind: "person", name: "", character: "bart" }],
};

export function firstLineUp(mode: Mode): LineUp {
  return {
    entrants: [{ kind: "person", name: "", character: "lisa" }, ...FIRST_RIVALS[mode]],
    keepScore: false,
  };
}

/** The first person goes by the name in the settings, unless they were given another here. */
export function withOwnName(lineUp: LineUp, name: string): LineUp {
  const { entrants, ownName = "" } = lineUp;
  const own = entrants.find(({ kind }) => kind === "person");
  const renamed = entrants.map((each) =>
    each === own && each.name === ownName ? { ...each, name } : each,
  );
  return { ...lineUp, entrants: renamed, ownName: name };
}

export function withNewcomer(entrants: readonly Entrant[], kind: Entrant["kind"]): Entrant[] {
  const free = CAST.find((id) => entrants.every(({ character }) => character !== id));
  return [...entrants, { kind, name: "", character: free ?? CAST[0] }];
}

/** Gives a seat a picture. Whoever had it gets that seat's old one, so no two look alike. */
export function withCharacter(
  entrants: readonly Entrant[],
  seat: number,
  chosen: Character,
): Entrant[] {
  const old = entrants[seat]?.character ?? chosen;
  return entrants.map((each, i) => {
    if (i === seat) return { ...each, character: chosen };
    return each.character === chosen ? { ...each, character: old } : each;
  });
}

/** The room for a line-up in which everyone has a name. */
export function planRoom(
  { entrants, keepScore }: LineUp,
  level: Level,
  house: HouseOptions,
): RoomPlan<Options> {
  return {
    options: { keepScore, undo: true, ...house },
    places: entrants.map(
      ({ kind, name, character: avatar }): Place =>
        kind === "bot"
          ? { kind, name, avatar, bot: botName(level, avatar) }
          : { kind, name, avatar },
    ),
  };
}

export type Problem =
  { readonly kind: "noPerson" } | { readonly kind: "sameName"; readonly name: string };

/** Why these entrants, who all have names, cannot be dealt to. */
export function problemWith(entrants: readonly Entrant[]): Problem | undefined {
  if (entrants.every(({ kind }) => kind === "bot")) return { kind: "noPerson" };
  const twin = entrants.find(({ name }, seat) =>
    entrants.slice(0, seat).some((earlier) => isSameName(earlier.name, name)),
  );
  return twin && { kind: "sameName", name: twin.name };
}
