// The addresses of the pages for lists, teachers and pupils, from the site's root.

import { SOLO_PATH } from "../contest/address.ts";

export const LISTS_PATH = `${SOLO_PATH}/lists`;
export const TEACH_PATH = `${SOLO_PATH}/teach`;
export const PUPIL_QUERY = "pupil";

/** The choice of a class or a list that does not exist yet. */
export const NEW = "new";

export function listPath(list: string): string {
  return `${LISTS_PATH}/${list}`;
}

/** Either choice can be made beforehand: a saved list, or a class. */
export function newLessonPath(chosen: { list?: string; group?: string } = {}): string {
  const query = `${new URLSearchParams(chosen)}`;
  return `${TEACH_PATH}/new${query && `?${query}`}`;
}

export function classPath(group: string): string {
  return `${TEACH_PATH}/${group}`;
}

/** Where a teacher sees one pupil's progress. */
export function pupilPath(group: string, pupil: string): string {
  return `${classPath(group)}?${PUPIL_QUERY}=${pupil}`;
}

export function lessonPath(group: string, lesson: string): string {
  return `${classPath(group)}/${lesson}`;
}

export function projectorPath(group: string, lesson: string): string {
  return `${lessonPath(group, lesson)}/projector`;
}

/** Where a pupil finds their lessons. */
export function deskPath(group: string): string {
  return `${SOLO_PATH}/class/${group}`;
}
