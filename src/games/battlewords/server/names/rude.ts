import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

const ENGLISH = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Whether a name or a title is unfit to show to other people's children. */
export function isRude(text: string): boolean {
  return ENGLISH.hasMatch(text);
}
