import { type ComponentProps, type ReactNode, Suspense } from "react";
import { downloadOr } from "../menu/download.ts";

// The result is kept without them, so if they cannot be downloaded the dialog does without.
const Extras = downloadOr(
  () => null,
  async () => (await import("./ResultExtras.tsx")).ResultExtras,
);

export function LazyResultExtras(props: ComponentProps<typeof Extras>): ReactNode {
  return (
    <Suspense>
      <Extras {...props} />
    </Suspense>
  );
}
