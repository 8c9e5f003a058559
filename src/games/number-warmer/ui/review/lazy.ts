import { lazy } from "react";

// None of these is needed for the first move. Draw each inside a `Suspense`.

export const Review = lazy(async () => ({ default: (await import("./Review.tsx")).Review }));

export const NumberLine = lazy(async () => ({
  default: (await import("./NumberLine.tsx")).NumberLine,
}));

export const TrickyPath = lazy(async () => ({
  default: (await import("./TrickyPath.tsx")).TrickyPath,
}));
