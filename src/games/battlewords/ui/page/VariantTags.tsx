import clsx from "clsx";
import type { ReactNode } from "react";
import { tidyName } from "#engine/name.ts";
import { useLanguage } from "#web/text/language.ts";
import type { Variant } from "../../rules/variant.ts";
import { useText } from "../../text/text.ts";
import { FIRST_LIST } from "../../words/first-list.ts";
import { LIST_NAMES } from "../../words/lists.ts";
import styles from "./VariantTags.module.css";

type Tag = readonly [name: string, text: string];

/** A tag for each way in which a game differs from the default one. */
export function useVariantTags(variant: Variant): readonly Tag[] {
  const t = useText();
  const language = useLanguage();
  const { list, title, seed, practice, crossword, difficulty, mode } = variant;
  const builtIn = LIST_NAMES.find((name) => name === list);
  // A "My words" board outside practice is someone else's challenge, so it gets no tag.
  const personal = list === "own" ? list : list === "my-words" && practice && list;
  return Object.entries({
    list: builtIn
      ? builtIn !== FIRST_LIST[language] && t(`menu.list.${builtIn}`)
      : tidyName(title ?? "") || (personal && t(`menu.list.${personal}`)),
    seed: seed?.chosen && t("menu.tag.seed", { text: seed.text }),
    practice: practice && t("menu.tag.practice"),
    crossword: crossword && t("menu.tag.crossword"),
    difficulty: difficulty !== "normal" && t(`menu.difficulty.${difficulty}`),
    mode: mode !== "classic" && t("menu.tag.tooEasy"),
  }).filter((tag): tag is [string, string] => Boolean(tag[1]));
}

interface Props {
  readonly tags: readonly Tag[];
  /** Whether they have a row to themselves, whose height comes out of the board's. */
  readonly inRow?: boolean;
}

export function VariantTags({ tags, inRow }: Props): ReactNode {
  const t = useText();
  if (tags.length === 0) return null;
  return (
    <ul aria-label={t("menu.tag.label")} className={clsx(styles.tags, inRow && styles.row)}>
      {tags.map(([name, text]) => (
        <li key={name}>{text}</li>
      ))}
    </ul>
  );
}
