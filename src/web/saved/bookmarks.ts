import * as z from "zod/mini";
import { defineSettingGroup } from "./setting-group.ts";

const bookmark = z.object({
  game: z.string(),
  /** From the site's root, so that an imported one cannot lead to another site. */
  path: z.string().check(z.regex(/^\/\w/)),
  label: z.string(),
  /** Of the label, which a page in another language leaves out. */
  language: z.optional(z.string()),
  markedAt: z.number(),
});

export type Bookmark = z.infer<typeof bookmark>;

/** Unfinished games that their address alone resumes, with no seat to keep. Each is named by its path. */
export const bookmarks = defineSettingGroup("bookmark", bookmark);
