import { type ReactNode, Suspense } from "react";
import { lazyDialog } from "#web/frame/lazy-dialog.tsx";
import { type DialogName, type DialogProps, IN_MENU } from "./dialogs.ts";

const DIALOGS = {
  ...IN_MENU,
  menu: lazyDialog<DialogProps>(async () => (await import("./Menu.tsx")).Menu),
  settings: lazyDialog<DialogProps>(async () => (await import("../Settings.tsx")).Settings),
};

interface Props extends DialogProps {
  readonly showing?: DialogName;
}

export function MenuDialogs({ showing, ...props }: Props): ReactNode {
  const Showing = showing && DIALOGS[showing];
  return <Suspense>{Showing && <Showing {...props} />}</Suspense>;
}
