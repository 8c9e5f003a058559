import { type ReactNode, use } from "react";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { IconButton } from "#web/controls/IconButton.tsx";
import { SoundButton } from "#web/sound/SoundButton.tsx";
import type { View } from "../rules/view.ts";
import { useMenuText } from "./menu/text.ts";
import { OpenDialog } from "./menu/useDialogs.ts";
import { VariantTags } from "./menu/VariantTags.tsx";
import styles from "./TopBar.module.css";
import { useText } from "./text/useText.ts";

export function TopBar({ view }: { readonly view: View }): ReactNode {
  const t = useText();
  const menuText = useMenuText();
  const open = use(OpenDialog);
  return (
    <header className={styles.bar}>
      <HomeLink />
      <div className={styles.name}>
        <h1>{t("title")}</h1>
        <VariantTags variant={view.variant} />
      </div>
      <SoundButton />
      <IconButton
        icon="menu"
        label={menuText("menu")}
        aria-haspopup="dialog"
        onClick={() => open("menu")}
      />
    </header>
  );
}
