import { join } from "node:path";
import { decode } from "./loudness.ts";
import { inScratchFolder, run } from "./programs.ts";

/** Flite's stock voices: a man's and a woman's. */
export type Speaker = "awb" | "slt";

/** The one pitch that they are told to speak at, in hertz. */
export const MONOTONE = 125;

export interface Phone {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

/** Says ARPAbet phones, such as `d ow1`, and tells when each was said. */
export function speak(
  speaker: Speaker,
  phones: string,
): { samples: Float32Array; phones: Phone[] } {
  return inScratchFolder((folder) => {
    const file = join(folder, "speech.wav");
    const { output } = run("flite", [
      ...["-voice", speaker, "-psdur", "-p", `pau ${phones} pau`, "-o", file],
      ...["--setf", `int_f0_target_mean=${MONOTONE}`, "--setf", "int_f0_target_stddev=0"],
    ]);
    const timed = [...output.toString().matchAll(/(\w+):([\d.]+)/g)].map(
      ([, name = "", end], index, all) => ({
        name,
        start: Number(all[index - 1]?.[2] ?? 0),
        end: Number(end),
      }),
    );
    return { samples: decode(file, 1).samples, phones: timed.slice(1, -1) };
  });
}
