import type { Contact } from "../../rules/radar.ts";
import type { Text } from "../../text/text.ts";
import { COLUMN_NAMES, cellName } from "./cells.ts";

/** The whole radar in one sentence. */
export function describeRadar(contacts: readonly Contact[], t: Text): string {
  const count = contacts.reduce((words, contact) => words + contact.count, 0);
  if (count === 0) return t("radar.clear");
  const places = contacts.map((contact) => describeContact(contact, t));
  return t(contacts[0]?.kind === "cell" ? "radar.cells" : "radar.lines", { count, places });
}

/** What a screen reader adds to the name of each cell that a contact marks. */
export function describeMark(contact: Contact, t: Text): string {
  const mark = t(`mark.${contact.kind}`, { count: contact.count });
  const shapes = shapesOf(contact, t);
  return shapes ? t("radar.shaped", { place: mark, shapes }) : mark;
}

function describeContact(contact: Contact, t: Text): string {
  const place = nameOf(contact, t);
  const shapes = shapesOf(contact, t);
  if (shapes) return t("radar.shaped", { place, shapes });
  return contact.count > 1 ? t("radar.shared", { place, count: contact.count }) : place;
}

function nameOf(contact: Contact, t: Text): string {
  switch (contact.kind) {
    case "cell":
      return cellName(contact);
    case "row":
      return t("radar.row", { row: contact.row + 1 });
    case "col":
      return t("radar.col", { col: COLUMN_NAMES[contact.col] });
  }
}

function shapesOf(contact: Contact, t: Text): string[] | undefined {
  if (contact.kind !== "cell") return undefined;
  return contact.shapes?.map(({ length, direction }) => t(`radar.${direction}`, { length }));
}
