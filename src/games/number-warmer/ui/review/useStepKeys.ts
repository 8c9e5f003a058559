import { useEffect, useEffectEvent } from "react";

const LEAP = 10;

const STRIDES: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** Left and right take a step, or ten with Shift. Home and End go all the way. */
export function useStepKeys(onStep: (stride: number) => void): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const stride = STRIDES[event.key];
    if (stride === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onStep(event.shiftKey ? stride * LEAP : stride);
  });
  useEffect(() => {
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, []);
}
