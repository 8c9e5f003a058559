import { use } from "react";
import type { Language } from "#engine/language.ts";
import type { Refusal } from "#engine/result.ts";
import { Catalogue, type CatalogueFiles, type Messages } from "./catalogue.ts";
import type SharedWords from "./en.json";
import { list } from "./formatters.ts";
import { chosenLanguage, useLanguage } from "./language.ts";

/** The dotted key of every sentence in a catalogue, so that a missing one does not compile. */
export type TextKey<Words> = {
  [Key in keyof Words & string]: Words[Key] extends string
    ? AnyNumber<Key>
    : `${Key}.${Words[Key] extends string[] ? number : TextKey<Words[Key]>}`;
}[keyof Words & string];

/** A numbered sentence is chosen by a `number`, whose range the compiler does not know. */
type AnyNumber<Key> = Key extends `${number}` ? `${number}` : Key;

/** The `t` that screens call: it gives a sentence in the page's language, with its gaps filled. */
export interface TextOf<Words> {
  (key: TextKey<Words>, data?: object): string;
  /** The sentence under `refusal.CODE`, in this catalogue or else in the shared one. */
  refusal(refusal: Refusal): string;
  /** The sentence under `room.KEY`, in this catalogue or else in the shared one. */
  room(key: TextKey<(typeof SharedWords)["room"]>, data?: object): string;
  /** "Ann, Ben and Cy". */
  list(items: readonly string[]): string;
  /** The names of the sentences in a group, for choosing one of several jokes. */
  namesIn(group: string): string[];
}

interface TextSource<Words> {
  /** Suspends until the text has arrived. */
  readonly useText: () => TextOf<Words>;
  /** Starts the download early, beside that of the code which will show it. */
  readonly loadText: (language?: Language) => Promise<unknown>;
}

const sharedCatalogue = new Catalogue(
  import.meta.glob("./*.json", { query: "?compiled", import: "default" }),
);

export const { useText: useSharedText, loadText: loadSharedText } =
  textFrom<typeof SharedWords>(sharedCatalogue);

/** A game's text. `Words` is the type of its `en.json`. */
export function defineText<Words>(files: CatalogueFiles): TextSource<Words> {
  return textFrom(new Catalogue(files));
}

function textFrom<Words>(catalogue: Catalogue): TextSource<Words> {
  /** Every component gets the same `t`, for as long as the page keeps its language. */
  let latest: { language: Language; own: Messages; shared: Messages; t: TextOf<Words> } | undefined;
  function load(language: Language): [Promise<Messages>, Promise<Messages>] {
    return [catalogue.load(language), sharedCatalogue.load(language)];
  }
  return {
    useText(): TextOf<Words> {
      const language = useLanguage();
      // Both downloads start before either is waited for.
      const [ownLoad, sharedLoad] = load(language);
      const [own, shared] = [use(ownLoad), use(sharedLoad)];
      if (latest?.language !== language || latest.own !== own || latest.shared !== shared) {
        latest = { language, own, shared, t: makeText(language, own, shared) };
      }
      return latest.t;
    },
    loadText: (language = chosenLanguage.get()) => Promise.all(load(language)),
  };
}

function makeText<Words>(language: Language, own: Messages, shared: Messages): TextOf<Words> {
  const t = (key: string, data?: object): string => format(own, key, data) ?? key;
  const ownOrShared = (key: string, data?: object): string | undefined =>
    format(own, key, data) ?? format(shared, key, data);
  return Object.assign(t, {
    refusal: ({ code, data }: Refusal): string =>
      ownOrShared(`refusal.${code}`, data) ?? `${format(shared, "refusal.unknown")}`,
    room: (key: string, data?: object): string => ownOrShared(`room.${key}`, data) ?? key,
    list: (items: readonly string[]): string => list(items.map(isolate), language),
    namesIn: (group: string): string[] => Object.keys(find(own, group) ?? {}),
  });
}

function format(messages: Messages, key: string, data: object = {}): string | undefined {
  const message = find(messages, key);
  if (typeof message !== "function") return typeof message === "string" ? message : undefined;
  const gaps = Object.entries(data).map(([name, value]) => [name, fillGap(value)]);
  return String(message(Object.fromEntries(gaps)));
}

function find(messages: Messages, key: string): Messages[string] | undefined {
  let found: Messages[string] | undefined = messages;
  for (const name of key.split(".")) {
    found = typeof found === "object" && Object.hasOwn(found, name) ? found[name] : undefined;
  }
  return found;
}

function fillGap(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(fillGap);
  return typeof value === "string" ? isolate(value) : (value ?? "");
}

/** The blocks that Unicode sets aside for right-to-left scripts. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** What `<bdi>` does, for plain text: a right-to-left name cannot reorder the words around it. */
function isolate(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
