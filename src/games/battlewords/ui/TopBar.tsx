import { type ReactNode, use } from "react";
import { Link } from "wouter";
import buttons from "#web/controls/Button.module.css";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { IconButton } from "#web/controls/IconButton.tsx";
import { useFrameText } from "#web/text/frame-text.ts";
import type { View } from "../rules/view.ts";
import { SOLO_PATH } from "./contest/address.ts";
import { DailyLink } from "./daily/DailyLink.tsx";
import { useMenuText } from "./menu/text.ts";
import { OpenDialog } from "./menu/useDialogs.ts";
import { VariantTags } from "./menu/VariantTags.tsx";
import { NewBoard } from "./new-board/useNewBoard.ts";
import styles from "./TopBar.module.css";
import { useText } from "./text/useText.ts";

interface Props {
  readonly view: View;
  /** In place of the game's name and tags. */
  readonly heading?: ReactNode;
  /** A row of its own, or at a desk the middle of the bar. */
  readonly banner?: ReactNode;
}

/** The solo game's leads to the daily. Any other's leads back to the solo game. */
export function TopBar({ view, heading, banner }: Props): ReactNode {
  const t = useText();
  const frameText = useFrameText();
  const menuText = useMenuText();
  const open = use(OpenDialog);
  const isSolo = use(NewBoard) !== undefined;
  return (
    <header className={styles.bar}>
      {isSolo ? <HomeLink /> : <SoloLink />}
      {heading ?? (
        <div className={styles.name}>
          <h1>{t("title")}</h1>
          <VariantTags variant={view.variant} />
        </div>
      )}
      {banner && <div className={styles.banner}>{banner}</div>}
      {isSolo && <DailyLink />}
      <IconButton
        icon="settings"
        label={frameText("settings")}
        aria-haspopup="dialog"
        onClick={() => open("settings")}
      />
      <IconButton
        icon="menu"
        label={menuText("menu")}
        aria-haspopup="dialog"
        onClick={() => open("menu")}
      />
    </header>
  );
}

export function SoloLink(): ReactNode {
  const t = useText();
  return (
    <Link
      href={`~${SOLO_PATH}`}
      aria-label={t("toSolo")}
      title={t("toSolo")}
      className={buttons.icon}
    >
      <Icon name="back" />
    </Link>
  );
}
