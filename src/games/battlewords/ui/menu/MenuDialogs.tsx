import { type ReactNode, Suspense } from "react";
import { DIALOGS, type DialogName, type DialogProps } from "./dialogs.ts";
import { download } from "./download.ts";

const Menu = download(async () => (await import("./Menu.tsx")).Menu);

interface Props extends DialogProps {
  readonly showing?: DialogName | "menu";
}

export function MenuDialogs({ showing, ...props }: Props): ReactNode {
  const Showing = showing === "menu" ? Menu : showing && DIALOGS[showing];
  return <Suspense>{Showing && <Showing {...props} />}</Suspense>;
}
