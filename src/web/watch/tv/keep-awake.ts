import { useEffect, useState } from "react";
import type { Millis } from "#engine/game.ts";

const FRAME_EVERY: Millis = 1000;

/** Keeps the screen on while the caller is drawn. Gives true if the browser will not promise to. */
export function useKeepAwake(): boolean {
  const [maySleep, setMaySleep] = useState(!("wakeLock" in navigator));
  useEffect(() => ("wakeLock" in navigator ? holdWakeLock(setMaySleep) : undefined), []);
  useEffect(() => (maySleep ? playBlankVideo() : undefined), [maySleep]);
  return maySleep;
}

/** A browser drops the lock when the page is hidden, and Safari may refuse it until a tap. */
function holdWakeLock(onAnswer: (isRefused: boolean) => void): () => void {
  const stop = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

  async function renew(held?: WakeLockSentinel): Promise<WakeLockSentinel | undefined> {
    if (held?.released === false || document.hidden || stop.signal.aborted) return held;
    const granted = await navigator.wakeLock.request("screen").catch(() => undefined);
    onAnswer(!granted);
    return granted;
  }

  function ask(): void {
    lock = lock.then(renew);
  }

  ask();
  for (const type of ["visibilitychange", "click", "keydown"]) {
    document.addEventListener(type, ask, { signal: stop.signal });
  }
  return () => {
    stop.abort();
    void lock.then((held) => held?.release());
  };
}

/**
 * Plain HTTP has no wake lock. Chromium, on which most TVs' browsers are built, also stays awake
 * for a live video that is in view, however small.
 */
function playBlankVideo(): (() => void) | undefined {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  if (!canvas.captureStream) return undefined;
  const draw = (): void => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  draw();
  const video = Object.assign(document.createElement("video"), {
    srcObject: canvas.captureStream(),
    muted: true,
    autoplay: true,
    playsInline: true,
    ariaHidden: "true",
  });
  Object.assign(video.style, { position: "fixed", top: "0", opacity: "0.01" });
  document.body.append(video);
  const timer = setInterval(draw, FRAME_EVERY);
  return () => {
    clearInterval(timer);
    video.remove();
  };
}
