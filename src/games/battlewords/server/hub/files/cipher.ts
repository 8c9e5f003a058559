import { createCipheriv, createDecipheriv, timingSafeEqual } from "node:crypto";
import { deriveFromSecret } from "#server/secrets.ts";
import { isJsonObject, type JsonObject } from "./json-file.ts";

/** The version of what is under `rumpus` in the dataset's files. Format 1 was signed but readable. */
export const FORMAT = 2;

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Text is padded to a multiple of this, so that its size does not reveal a name's length. */
const PADDED_BYTES = 128;

const ID_SUBJECT = "game ID";

/**
 * Encrypts and authenticates what Rumpus keeps in the dataset. Without the secret nobody can read
 * it in any commit, or forge it.
 */
export class DatasetCipher {
  readonly #secret: string;
  readonly #key: Buffer;
  /** Caches the decrypted file names, since every revision may list the same thousands again. */
  readonly #ids = new Map<string, string | undefined>();

  constructor(secret: string) {
    this.#secret = secret;
    this.#key = Buffer.from(deriveFromSecret(secret, "dataset key"), "hex");
  }

  /** The result decrypts only with the same `subject`, so a row cannot move to another contest. */
  encrypt(subject: string, fields: object): JsonObject {
    const json = JSON.stringify(fields, sortKeys);
    const padding = PADDED_BYTES - (Buffer.byteLength(json) % PADDED_BYTES);
    const sealed = this.#encryptText(subject, json + " ".repeat(padding));
    return { format: FORMAT, sealed: sealed.toString("base64") };
  }

  /** Returns what `encrypt` was given, or `undefined` if anyone else wrote or changed it. */
  decrypt<Plain>(subject: string, json: unknown): Plain | undefined {
    if (!isJsonObject(json)) return undefined;
    if (json.format === 1) return this.#checkSignature(subject, json) as Plain | undefined;
    if (json.format !== FORMAT || typeof json.sealed !== "string") return undefined;
    const text = this.#decryptText(subject, Buffer.from(json.sealed, "base64"));
    return text === undefined ? undefined : JSON.parse(text);
  }

  /** Encrypts a game ID for use as a file name, since anyone who has the ID can open the game. */
  encryptId(id: string): string {
    return this.#encryptText(ID_SUBJECT, id).toString("hex");
  }

  /** Returns the game ID in a file name, or `undefined` if another secret encrypted it. */
  decryptId(name: string): string | undefined {
    if (!this.#ids.has(name))
      this.#ids.set(name, this.#decryptText(ID_SUBJECT, Buffer.from(name, "hex")));
    return this.#ids.get(name);
  }

  /**
   * The nonce is a keyed hash of the text. Different texts therefore never share a nonce, and the
   * same text always encrypts to the same bytes, which keeps unchanged files out of the next
   * commit.
   */
  #encryptText(subject: string, text: string): Buffer {
    const hash = deriveFromSecret(this.#secret, "dataset nonce", subject, text);
    const nonce = Buffer.from(hash, "hex").subarray(0, NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#key, nonce).setAAD(Buffer.from(subject));
    return Buffer.concat([nonce, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()]);
  }

  #decryptText(subject: string, bytes: Buffer): string | undefined {
    if (bytes.length < NONCE_BYTES + TAG_BYTES) return undefined;
    const decipher = createDecipheriv(CIPHER, this.#key, bytes.subarray(0, NONCE_BYTES));
    decipher.setAAD(Buffer.from(subject)).setAuthTag(bytes.subarray(-TAG_BYTES));
    const text = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
    try {
      return Buffer.concat([text, decipher.final()]).toString();
    } catch {
      // `final` throws when the authentication tag does not match.
      return undefined;
    }
  }

  #checkSignature(
    subject: string,
    { signature, format, ...fields }: JsonObject,
  ): JsonObject | undefined {
    const signed = JSON.stringify([subject, { format, ...fields }], sortKeys);
    const real = Buffer.from(deriveFromSecret(this.#secret, "dataset", signed));
    const claimed = Buffer.from(typeof signature === "string" ? signature : "");
    return claimed.length === real.length && timingSafeEqual(claimed, real) ? fields : undefined;
  }
}

/** The format of a file's or a row's `rumpus` field, or `NaN` if it has none. */
export function formatOf(json: unknown): number {
  return isJsonObject(json) && isJsonObject(json.rumpus) ? Number(json.rumpus.format) : Number.NaN;
}

/** The keys are sorted because another program may write a file back in a different order. */
function sortKeys(_key: string, value: unknown): unknown {
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
