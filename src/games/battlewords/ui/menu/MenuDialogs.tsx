import { type ReactNode, Suspense } from "react";
import { type DialogName, type DialogProps, IN_MENU } from "./dialogs.ts";
import { download } from "./download.ts";

const DIALOGS = {
  ...IN_MENU,
  menu: download<DialogProps>(async () => (await import("./Menu.tsx")).Menu),
  settings: download<DialogProps>(async () => (await import("../Settings.tsx")).Settings),
};

interface Props extends DialogProps {
  readonly showing?: DialogName;
}

export function MenuDialogs({ showing, ...props }: Props): ReactNode {
  const Showing = showing && DIALOGS[showing];
  return <Suspense>{Showing && <Showing {...props} />}</Suspense>;
}
