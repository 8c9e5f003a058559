import { type ComponentProps, type ComponentType, lazy, type ReactNode, Suspense } from "react";
import type { ResultExtras } from "./ResultExtras.tsx";

type Props = ComponentProps<typeof ResultExtras>;

// The result is kept without them, so if they cannot be downloaded the dialog does without.
const Extras = lazy<ComponentType<Props>>(async () => ({
  default:
    (await import("./ResultExtras.tsx").catch(() => undefined))?.ResultExtras ?? (() => null),
}));

export function LazyResultExtras(props: Props): ReactNode {
  return (
    <Suspense>
      <Extras {...props} />
    </Suspense>
  );
}
