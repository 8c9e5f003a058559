import type { View } from "../rules/view.ts";
import { LIST_NAMES, type ListName } from "../words/lists.ts";

type Board = Pick<View, "variant" | "custom">;

/** The built-in list that a standard board was drawn from. The solver knows no other. */
export function reviewedList({ variant, custom }: Board): ListName | undefined {
  return custom ? undefined : LIST_NAMES.find((name) => name === variant.list);
}

export function hasReview(board: Board): boolean {
  return reviewedList(board) !== undefined;
}
