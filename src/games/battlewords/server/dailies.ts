import type { Day } from "#engine/dates.ts";
import { Random } from "#engine/random.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { deriveFromSecret } from "#server/secrets.ts";
import { dailyStatus, FIRST_DAY } from "../contests/calendar.ts";
import type { Options } from "../rules/options.ts";
import { placeWords } from "../rules/placing.ts";
import { WORD_LENGTHS } from "../rules/spelling.ts";
import type { Variant } from "../rules/variant.ts";
import { addContest, findContest, type StoredContest } from "./contests.ts";
import { type Lexicon, lexiconOf, notesOn } from "./lexicons.ts";
import type { ContestService } from "./service.ts";

const VARIANT = {
  list: "classic",
  mode: "classic",
  spacer: 1,
  difficulty: "normal",
  crossword: false,
  practice: false,
} as const satisfies Variant;

/** A date's puzzle. It is stored when first asked for, so that no later word list changes it. */
export async function openDaily(
  service: ContestService,
  date: Day,
): Promise<Result<StoredContest>> {
  const { store, secret, remote, now } = service;
  if (date < FIRST_DAY) return refuse("no-such-date");
  if (dailyStatus(date, now()) === "to-come") return refuse("not-yet");
  const contest = { kind: "daily", date } as const;
  const stored = await findContest(store, contest);
  if (stored) return accept(stored);

  await remote?.fetchDaily(date);
  const options = makeDaily(secret, date, lexiconOf(VARIANT.list));
  await addContest(store, { contest, kind: "daily", options, madeAt: now() });
  // It is read back, because the dataset or another server may have stored this date first.
  return accept((await findContest(store, contest)) as StoredContest);
}

/**
 * This avoids `drawWords`, whose salt has only 32 bits. Three solved words would be enough to
 * recover it, and with it the other words.
 */
export function makeDaily(secret: string, date: Day, lexicon: Lexicon): Options {
  const random = new Random({ seed: deriveFromSecret(secret, "daily", date) });
  const words: string[] = [];
  for (const length of WORD_LENGTHS) {
    const left = [...lexicon.keys()].filter(
      (text) => text.length === length && !words.includes(text),
    );
    words.push(random.pick(left));
  }
  const places = placeWords(words, VARIANT, random)?.slice();
  return { variant: VARIANT, words, notes: notesOn(words, lexicon), places };
}
