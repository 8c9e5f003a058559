import { expect, test } from "vitest";
import { crossfadeLoopEnds } from "./loop.ts";

test("the end of a pass eases into its start, however unlike they were", () => {
  const ramp = () => Float32Array.from({ length: 3000 }, (_, index) => index / 3000);
  const channels = [ramp(), ramp()];
  const buffer = { sampleRate: 1000, numberOfChannels: 2, getChannelData: (n) => channels[n] };

  const points = crossfadeLoopEnds(buffer, { url: "", start: 0.5004, seconds: 2 });
  expect(points).toEqual({ loopStart: 0.5, loopEnd: 2.5 });
  for (const samples of channels) {
    const played = [...samples.slice(2400, 2500), ...samples.slice(500, 600)];
    const steps = played.slice(1).map((sample, index) => Math.abs(sample - played[index]));
    expect(Math.max(...steps)).toBeLessThan(0.02);
    expect(samples.slice(0, 2450)).toEqual(ramp().slice(0, 2450));
  }
});
