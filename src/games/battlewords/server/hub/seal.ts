import { timingSafeEqual } from "node:crypto";
import { derive } from "#server/secret.ts";
import { type Fields, isFields } from "./json-file.ts";

/** The version of what is under `rumpus` in the dataset's files. */
export const FORMAT = 1;

/** Signs what this server vouches for, so that nothing else in the dataset is taken for it. */
export class Seal {
  readonly #secret: string;

  constructor(secret: string) {
    this.#secret = secret;
  }

  /** The signature holds only for the same `subject`, so a row cannot move to another contest. */
  sign(subject: string, fields: object): Fields {
    const stated = { format: FORMAT, ...fields };
    return { ...stated, signature: this.#signatureOf(subject, stated) };
  }

  /** The fields that `sign` was given, or nothing if anyone else wrote or changed them. */
  open<Signed>(subject: string, sealed: unknown): Signed | undefined {
    if (!isFields(sealed) || sealed.format !== FORMAT) return undefined;
    const { signature, format, ...fields } = sealed;
    const claimed = Buffer.from(typeof signature === "string" ? signature : "");
    const real = Buffer.from(this.#signatureOf(subject, { format, ...fields }));
    const isReal = claimed.length === real.length && timingSafeEqual(claimed, real);
    return isReal ? (fields as Signed) : undefined;
  }

  #signatureOf(subject: string, fields: Fields): string {
    return derive(this.#secret, "dataset", JSON.stringify([subject, fields], inOrder));
  }
}

/** Another program may write a file back with its fields in another order. */
function inOrder(_key: string, value: unknown): unknown {
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
