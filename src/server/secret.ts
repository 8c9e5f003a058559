import { createHmac } from "node:crypto";
import type { Logger } from "pino";
import { freshSeed, type Seed } from "#engine/random.ts";
import type { Database } from "./database/tables.ts";
import type { Environment, Services } from "./served-game.ts";

const SAFE_LENGTH = 24;

/** The host's own secret, or else the one that the first server to start made and stored. */
export async function findSecret(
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
export function makerAt(secret: string, address: string): string {
  return derive(secret, "address", address).slice(0, 16);
}

/** 256 bits that only the secret's holder can work out. The first of `about` names the purpose. */
export function derive(secret: string, ...about: readonly unknown[]): Seed {
  return createHmac("sha256", secret).update(JSON.stringify(about)).digest("hex");
}
