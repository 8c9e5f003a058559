import { type ReactNode, Suspense } from "react";
import { lazyDialog } from "#web/frame/lazy-dialog.tsx";
import type { DialogName, DialogProps } from "./useDialogs.ts";

// Even the list of what each dialog must download is too much for the first visit.
const NamedDialog = lazyDialog(async () => (await import("./NamedDialog.tsx")).NamedDialog);

interface Props extends DialogProps {
  readonly showing?: DialogName;
}

export function MenuDialogs({ showing, ...props }: Props): ReactNode {
  return <Suspense>{showing && <NamedDialog name={showing} {...props} />}</Suspense>;
}
