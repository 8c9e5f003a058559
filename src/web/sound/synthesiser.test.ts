import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { startTones } from "./synthesiser.ts";

/** Keeps what it is made with, connected to and told. */
class Node {
  moves = [];
  frequency = this.param();
  gain = this.param();
  constructor(_context, options) {
    this.options = options;
  }
  param() {
    const move = (value, time) => this.moves.push([value, time]);
    return {
      setValueAtTime: move,
      linearRampToValueAtTime: move,
      exponentialRampToValueAtTime: move,
    };
  }
  connect(next) {
    this.next = next;
    return next;
  }
  start(time) {
    this.from = time;
    started.push(this);
  }
  stop(time) {
    this.until = time;
  }
}

class Samples {
  constructor({ length }) {
    this.samples = new Float32Array(length);
  }
  getChannelData() {
    return this.samples;
  }
}

const input = { context: { currentTime: 10, sampleRate: 100 } };
let started;
beforeEach(() => {
  started = [];
  for (const name of ["OscillatorNode", "GainNode", "BiquadFilterNode", "AudioBufferSourceNode"])
    vi.stubGlobal(name, Node);
  vi.stubGlobal("AudioBuffer", Samples);
});
afterEach(() => vi.unstubAllGlobals());

test("a note waits its turn, slides, and dies away before it is stopped", () => {
  startTones(input, [{ pitch: 440, slideTo: 220, after: 1, length: 2, volume: 0.5, attack: 0.5 }]);
  const [note] = started;
  expect(note).toMatchObject({ options: { type: "sine" }, from: 11, until: 13 });
  expect(note.moves.flat()).toEqual([440, 11, 220, 13]);
  expect(note.next.moves.flat()).toEqual([0.0001, 11, 0.1, 11.5, 0.0001, 13]);
  expect(note.next.next).toBe(input);
});

test("noise lasts the whole tone, through a band centred on the pitch", () => {
  startTones(input, [{ pitch: 900, length: 2, wave: "noise" }]);
  const [{ options, next: band }] = started;
  expect(options.buffer.samples).toHaveLength(200);
  expect(new Set(options.buffer.samples).size).toBeGreaterThan(1);
  expect(band).toMatchObject({ options: { type: "bandpass" }, moves: [[900, 10]] });
  expect(band.next.next).toBe(input);
});
