import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";
import { variant } from "../rules/variant.ts";
import { LIST_NAMES } from "../words/list-names.ts";

/** What the next board is made with. The game in hand keeps the variant that it began with. */
export const nextVariant = defineSetting(
  "battlewords:variant",
  z.extend(variant, { list: z.enum(LIST_NAMES) }),
  {
    list: "classic",
    mode: "classic",
    spacer: 1,
    difficulty: "normal",
    crossword: false,
    practice: false,
  },
);
