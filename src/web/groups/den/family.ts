import type { Member } from "#engine/api/group.ts";
import type { GroupView } from "#engine/api/group-view.ts";
import type { Result } from "#engine/result.ts";
import type { GameBox } from "../../game-box.ts";

/** What each part of a family's page is given. */
export interface Family extends GroupView {
  /** Sends a request about this family. The page is up to date by the time that it resolves. */
  readonly ask: <Answer extends object>(route: string, body?: object) => Promise<Result<Answer>>;
  readonly boxes: readonly GameBox[];
}

export interface FamilyProps {
  readonly family: Family;
}

export function findMember({ members }: GroupView, id: string | undefined): Member | undefined {
  return members.find((member) => member.id === id);
}

export function findBox({ boxes }: Family, game: string): GameBox | undefined {
  return boxes.find(({ id }) => id === game);
}
