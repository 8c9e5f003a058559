import type { ReactNode } from "react";
import { lazyDialog } from "#web/frame/lazy-dialog.tsx";
import { IN_MENU } from "./dialogs.ts";
import { Menu } from "./Menu.tsx";
import type { DialogName, DialogProps } from "./useDialogs.ts";

const DIALOGS = {
  ...IN_MENU,
  menu: Menu,
  settings: lazyDialog<DialogProps>(async () => (await import("../Settings.tsx")).Settings),
};

export function NamedDialog({
  name,
  ...props
}: DialogProps & { readonly name: DialogName }): ReactNode {
  const Named = DIALOGS[name];
  return <Named {...props} />;
}
