import { createHmac, randomBytes, randomUUID } from "node:crypto";
import type { Logger } from "pino";
import { freshSeed, hashText, type Seed } from "#engine/random.ts";
import type { Database } from "./database/tables.ts";
import type { Environment, Services } from "./served-game.ts";

const SAFE_LENGTH = 24;

/** The host's own secret, or else the one that the first server to start made and stored. */
export async function loadSecret(
  database: Database,
  env: Environment,
  log: Logger,
): Promise<Pick<Services, "secret" | "hasOwnSecret">> {
  const own = env.RUMPUS_SECRET?.trim();
  if (own && own.length < SAFE_LENGTH) {
    log.warn(`RUMPUS_SECRET could be guessed. Use ${SAFE_LENGTH} or more random characters.`);
  }
  if (own) return { secret: own, hasOwnSecret: true };

  await database
    .insertInto("settings")
    .values({ name: "secret", value: freshSeed() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const stored = database.selectFrom("settings").select("value").where("name", "=", "secret");
  return { secret: (await stored.executeTakeFirstOrThrow()).value, hasOwnSecret: false };
}

/** Stands for an address wherever one would be stored. */
export function hashAddress(secret: string, address: string): string {
  return deriveFromSecret(secret, "address", address).slice(0, 16);
}

/** 256 bits that only the secret's holder can work out. The first of `about` names the purpose. */
export function deriveFromSecret(secret: string, ...about: readonly unknown[]): Seed {
  return createHmac("sha256", secret).update(JSON.stringify(about)).digest("hex");
}

/** A seat's token goes to its player. Only its key is stored, so a stolen database opens no seat. */
export function makeToken(): string {
  return randomBytes(24).toString("base64url");
}

/**
 * An ID for a room or a table, which is no secret. It begins with the time, so that the rows of
 * games in play lie together in the database, and a commit writes few pages.
 */
export function timeOrderedId(): string {
  return Date.now().toString(16).padStart(11, "0") + randomUUID().slice(-9);
}

export function hashToken(token: string): string {
  return hashText(token);
}
