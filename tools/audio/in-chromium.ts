// Measurements of what a real browser makes of a sound, for report.ts and the browser tests.
import { readFileSync } from "node:fs";
import type { JSHandle, Page } from "playwright-core";
import type { crossfadeLoopEnds, Loop } from "#web/sound/loop.ts";
import type { startTones, Tone } from "#web/sound/synthesiser.ts";
import { RATE, type Sound } from "./sound.ts";

export interface Decoded {
  readonly seconds: number;
  readonly channels: number;
  /** In dB below full scale. */
  readonly peak: number;
}

/** Levels are in dB below full scale, within 5 ms of the join. */
export interface LoopJoin {
  /** The music itself. A gap would show here. */
  readonly level: number;
  /** How unlike the two ends are in the file. A loop of the wrong length would show here. */
  readonly mismatch: number;
  /** How far the step across the join, as played, is from the same step in unbroken music. */
  readonly click: number;
}

/** Decoders that keep an MP3's padding start 1,105 or 2,257 samples late. One could trim too much. */
const DECODER_SHIFTS = [0, -1105, 1105, 2257].map((samples) => samples / 44_100);

const SOUND_FOLDER = new URL("../../src/web/sound/", import.meta.url);

/** Hands a page one export of the site's own code, from a file that imports nothing. */
function importInto<Export>(page: Page, file: string, name: string): Promise<JSHandle<Export>> {
  const written = readFileSync(new URL(file, SOUND_FOLDER));
  const source = new Bun.Transpiler({ loader: "ts" }).transformSync(written);
  return page.evaluateHandle<Export>(
    `import("data:text/javascript;base64,${btoa(source)}").then((all) => all.${name})`,
  ) as Promise<JSHandle<Export>>;
}

export function decodeIn(page: Page, file: string): Promise<Decoded> {
  return page.evaluate(
    async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const buffer = await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes.buffer);
      let peak = 0;
      for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
        for (const sample of buffer.getChannelData(channel))
          peak = Math.max(peak, Math.abs(sample));
      }
      const { duration: seconds, numberOfChannels: channels } = buffer;
      return { seconds, channels, peak: 20 * Math.log10(peak) };
    },
    readFileSync(file, "base64"),
  );
}

/** Plays across the join with the game's own `crossfadeLoopEnds`, once for each of `DECODER_SHIFTS`. */
export async function loopJoinsIn(
  page: Page,
  file: string,
  pass: Omit<Loop, "url">,
  rate: number,
): Promise<LoopJoin[]> {
  const close = await importInto<typeof crossfadeLoopEnds>(page, "loop.ts", "crossfadeLoopEnds");
  const base64 = readFileSync(file, "base64");
  const loops = DECODER_SHIFTS.map((shift) => ({ ...pass, url: "", start: pass.start + shift }));

  return page.evaluate(
    async ({ base64, close, loops, rate }) => {
      const decibels = (level: number): number => 20 * Math.log10(Math.max(level, 1e-7));
      const rms = (samples: Float32Array): number =>
        decibels(Math.hypot(...samples) / Math.sqrt(samples.length));
      const reach = Math.round(0.005 * rate);
      const stepAtJoin = (samples: Float32Array): number =>
        (samples[reach] ?? 0) - (samples[reach - 1] ?? 0);

      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const buffer = await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.buffer);
      const decoded = buffer.getChannelData(0).slice();
      const around = (time: number): Float32Array =>
        decoded.slice(Math.round(time * rate) - reach, Math.round(time * rate) + reach);

      const joins = [];
      for (const loop of loops) {
        buffer.copyToChannel(decoded, 0);
        const points = close(buffer, loop);
        const context = new OfflineAudioContext(2, 2 * reach, rate);
        const player = new AudioBufferSourceNode(context, { buffer, loop: true, ...points });
        player.connect(context.destination);
        player.start(0, points.loopEnd - reach / rate);
        const played = (await context.startRendering()).getChannelData(0);
        const [start, end] = [around(points.loopStart), around(points.loopEnd)];
        joins.push({
          level: Math.min(rms(played.slice(0, reach)), rms(played.slice(reach))),
          mismatch: rms(start.map((sample, index) => sample - (end[index] ?? 0))),
          click: decibels(Math.abs(stepAtJoin(played) - stepAtJoin(start))),
        });
      }
      return joins;
    },
    { base64, close, loops, rate },
  );
}

/** What the game's own synthesiser makes of some tones, at full volume. */
export async function renderTonesIn(page: Page, tones: readonly Tone[]): Promise<Sound> {
  const start = await importInto<typeof startTones>(page, "synthesiser.ts", "startTones");
  const seconds = Math.max(...tones.map(({ after = 0, length }) => after + length));
  const samples = await page.evaluate(
    async ({ start, tones, seconds, rate }) => {
      const context = new OfflineAudioContext(1, Math.ceil(seconds * rate), rate);
      start(context.destination, tones);
      return (await context.startRendering()).getChannelData(0);
    },
    { start, tones, seconds, rate: RATE },
  );
  return { samples, channels: 1 };
}
