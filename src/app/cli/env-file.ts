import { join } from "node:path";
import { parseEnv } from "node:util";
import { StartError } from "#server/start-error.ts";

/**
 * Adds the settings in `.env` that `env` lacks. Bun loads the file before any code runs, but skips
 * one in UTF-16, which is what Windows PowerShell writes.
 */
export async function loadEnvFile(env: NodeJS.ProcessEnv, folder = "."): Promise<void> {
  // If Bun was told to read another file, or none, this one's database and keys must not be used.
  if (process.execArgv.some((flag) => /^--(no-)?env-file\b/.test(flag))) return;
  // The file may be missing, or readable only by the service manager that started this process.
  const text = await Bun.file(join(folder, ".env"))
    .text()
    .catch(() => "");
  if (text.includes("\0")) {
    throw new StartError(
      "Part of .env is in another encoding, as PowerShell's >> leaves it. Type it afresh in a text editor, and save it as UTF-8.",
    );
  }
  for (const [name, value] of Object.entries(parseEnv(text))) env[name] ??= value;
}
