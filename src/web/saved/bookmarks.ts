import * as z from "zod/mini";
import { defineSettingGroup } from "./setting.ts";

const bookmark = z.object({
  game: z.string(),
  /** Must start at the site's root, so that an imported bookmark cannot lead to another site. */
  path: z.string().check(z.regex(/^\/\w/)),
  label: z.string(),
  /** The label's language. A page in another language does not show the label. */
  language: z.optional(z.string()),
  markedAt: z.number(),
});

export type Bookmark = z.infer<typeof bookmark>;

/** Unfinished games that need no seat, because their address alone resumes them. Keyed by path. */
export const bookmarks = defineSettingGroup("bookmark", bookmark);
