import { freshSeed, Random } from "#engine/random.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import type { Quota } from "#server/limits/quota.ts";
import { deriveFromSecret, hashToken } from "#server/secrets.ts";
import type { ContestRequest } from "../contests/requests.ts";
import type { Challenge, Responses } from "../contests/responses.ts";
import { placeWords } from "../rules/placing.ts";
import { spell } from "../rules/spelling.ts";
import { LIST_NAMES } from "../words/lists.ts";
import { addContest, findChallenge, findContest, type StoredContest } from "./contests.ts";
import { addMaker, findEntry } from "./entries.ts";
import { recordUse } from "./expiry.ts";
import { lexiconOf, notesOn } from "./lexicons.ts";
import type { ContestService } from "./service.ts";

/** No characters that look alike, and no vowels, so that an ID cannot spell a word. */
const ID_SYMBOLS = [..."BCDFGHJKLMNPQRSTVWXZ23456789"];
const ID_LENGTH = 8;

/**
 * Creates a challenge, or returns the existing one for the same words and rules. A class always
 * gets a new challenge, unless its maker repeats a request with the same `key`.
 */
export async function makeChallenge(
  service: ContestService,
  request: ContestRequest<"make-challenge">,
  quota: Quota,
): Promise<Result<Responses["make-challenge"]>> {
  const valid = validateChallenge(request);
  if (!valid.ok) return valid;
  const checked = await quota.checkText("title", valid.value.options.variant.title ?? "");
  if (!checked.ok) return checked;
  const charged = await quota.chargeRecord(valid.value);
  if (!charged.ok) return charged;
  const { store, secret, remote, now } = service;
  const { player, key } = request;
  const isClass = valid.value.kind === "class";
  const isAlwaysNew = isClass && key === undefined;
  const fingerprint = fingerprintOf(valid.value);
  const about = isClass ? ["class", player, key, fingerprint] : ["challenge", fingerprint];
  const seed = isAlwaysNew ? freshSeed() : deriveFromSecret(secret, ...about);
  const random = new Random({ seed });

  // If the ID belongs to a challenge with other words, the next ID from the same seed is tried.
  for (;;) {
    const id = Array.from({ length: ID_LENGTH }, () => random.pick(ID_SYMBOLS)).join("");
    const contest = { kind: "challenge", id } as const;
    if (!isAlwaysNew && !(await findContest(store, contest))) await remote?.fetchChallenge(id);
    const made = await store.transaction().execute(async (transaction) => {
      const isNew = await addContest(transaction, { ...valid.value, contest, madeAt: now() });
      const stored = (await findContest(transaction, contest)) as StoredContest;
      if (!isNew && (isAlwaysNew || fingerprintOf(stored) !== fingerprint)) return undefined;
      await addMaker(transaction, contest, hashToken(player));
      await recordUse(transaction, contest, service.runningTime());
      return { stored, isNew };
    });
    if (made)
      return accept({
        ...(await toPublicChallenge(service, made.stored, request)),
        isNew: made.isNew,
      });
  }
}

/** Every route finds its challenge through this, which also postpones its expiry. */
export async function openChallenge(
  service: ContestService,
  id: string,
): Promise<Result<StoredContest>> {
  const { store, runningTime, report } = service;
  const found = await findOrFetch(service, id);
  // A failure to record the use, as on a full disk, is only reported, so that reading still works.
  if (found.ok) await recordUse(store, found.value.contest, runningTime()).catch(report);
  return found;
}

async function findOrFetch(
  { store, remote }: ContestService,
  id: string,
): Promise<Result<StoredContest>> {
  const stored = await findChallenge(store, id);
  if (stored) return accept(stored);
  const fetched = await remote?.fetchChallenge(id);
  if (fetched && !fetched.ok) return fetched;
  const copied = fetched && (await findChallenge(store, id));
  return copied ? accept(copied) : refuse("no-such-challenge");
}

export async function describeChallenge(
  service: ContestService,
  request: ContestRequest<"challenge">,
): Promise<Result<Challenge>> {
  const found = await openChallenge(service, request.id);
  return found.ok ? accept(await toPublicChallenge(service, found.value, request)) : found;
}

/** Copies only the public fields, so that no hidden word leaves the server. */
async function toPublicChallenge(
  { store, origin }: ContestService,
  { contest, kind, options, target }: StoredContest,
  { player }: { readonly player?: string },
): Promise<Challenge> {
  const id = contest.kind === "challenge" ? contest.id : contest.date;
  const entry =
    player === undefined ? undefined : await findEntry(store, contest, hashToken(player));
  return {
    id,
    link: origin && `${origin}/?game_id=${id}`,
    kind: kind === "class" ? kind : "shared",
    variant: options.variant,
    target,
    isYours: entry?.status === "maker",
    isBegun: (entry?.attempts ?? 0) > 0,
  };
}

/** The same for the same words, in any order, under the same rules. */
function fingerprintOf({ options: { words, variant } }: Pick<StoredContest, "options">): string {
  const { list, mode, spacer, difficulty, crossword } = variant;
  return [...words.toSorted(), list, mode, spacer, difficulty, crossword].join(" ");
}

type NewChallenge = Pick<StoredContest, "kind" | "options" | "target">;

/** Validates a request for a challenge, and keeps only the parts that the server can trust. */
function validateChallenge(request: ContestRequest<"make-challenge">): Result<NewChallenge> {
  const { words, target } = request;
  const { title, ...rules } = request.variant;
  const variant = { ...rules, practice: false };
  if (rules.crossword && !placeWords(words, rules, new Random({ seed: freshSeed() }))) {
    return refuse("cannot-cross");
  }

  if (rules.list === "own") {
    const sent = Object.entries(request.notes ?? {});
    const fitting = sent.filter(([word, { written = word }]) => spell(written) === word);
    const notes = notesOn(words, new Map(fitting));
    return accept({
      kind: "class",
      options: { variant: { ...variant, title }, words, notes },
      target,
    });
  }
  // A board from My words is always played as practice, so it has no score to beat.
  if (rules.list === "my-words") return accept({ kind: "shared", options: { variant, words } });

  const list = LIST_NAMES.find((name) => name === rules.list);
  const lexicon = list && lexiconOf(list);
  if (!lexicon || !words.every((word) => lexicon.has(word))) return refuse("not-in-list");
  const options = { variant, words, notes: notesOn(words, lexicon) };
  return accept({ kind: "shared", options, target });
}
