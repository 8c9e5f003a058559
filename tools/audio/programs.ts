import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const DEBIAN_PACKAGES = "fluidsynth musescore-general-soundfont-small flite sox ffmpeg";

/** Runs a program on a command line whose arguments have no spaces, or on a list of them. */
export function run(
  program: string,
  args: string | readonly string[],
  input?: ArrayBufferView,
): { output: Buffer; log: string } {
  const list = typeof args === "string" ? args.trim().split(/\s+/) : args;
  const bytes = input && new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  const { error, status, stdout, stderr } = spawnSync(program, list, {
    input: bytes,
    maxBuffer: 2 ** 28,
  });
  if (error)
    throw new Error(`${program} did not run. Install Debian's ${DEBIAN_PACKAGES}.`, {
      cause: error,
    });
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
  return { output: stdout, log: stderr.toString() };
}

/** For the programs that cannot use a pipe. */
export function inScratchFolder<Result>(work: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), "rumpus-audio-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
