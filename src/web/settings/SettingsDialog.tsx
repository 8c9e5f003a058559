import clsx from "clsx";
import { type ReactNode, use, useState } from "react";
import { Link } from "wouter";
import { loadText } from "../backup/text/text.ts";
import buttons from "../controls/Button.module.css";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Icon } from "../controls/Icon.tsx";
import { NameField } from "../controls/NameField.tsx";
import { Toggle } from "../controls/Toggle.tsx";
import { keeping } from "../copy/lazy.ts";
import { deviceScreens } from "../devices/lazy.ts";
import { defineLazyWithText, fromExtras } from "../frame/lazy.tsx";
import { Standalone } from "../game-box.ts";
import { sendName } from "../player/player.ts";
import { PushSetting } from "../push/PushOffer.tsx";
import { forgetName, rememberName, usePlayerName } from "../saved/player-name.ts";
import { useSetting } from "../saved/setting.ts";
import { hasSilentMode, overrideSilentMode, overridesSilentMode } from "../sound/silent-mode.ts";
import { soundOn } from "../sound/speaker.ts";
import { useObservable } from "../state/observable.ts";
import { LanguageChoice } from "../text/LanguageChoice.tsx";
import { useSharedText } from "../text/text.ts";
import styles from "./SettingsDialog.module.css";

const dataScreens = defineLazyWithText(() => {
  // The dialog holds the copy's switch, which would otherwise be asked for only afterwards.
  if (!import.meta.env.IS_STATIC_SITE) void keeping.load();
  return import("../backup/YourData.tsx");
}, loadText);

const YourDataDialog = fromExtras(dataScreens, "YourDataDialog");
// The annotation lets the static site's build drop it.
const YourDevices = /* @__PURE__ */ fromExtras(deviceScreens, "YourDevices");

interface Props {
  readonly onClose: () => void;
  /** A game's own options, shown below the site's. */
  readonly children?: ReactNode;
  /** Buttons that stay in view, for options that need an answer. */
  readonly actions?: ReactNode;
}

/** The site's one place for name, sound and language. Every change takes effect at once. */
export function SettingsDialog({ onClose, children, actions }: Props): ReactNode {
  const t = useSharedText();
  const name = usePlayerName();
  const [sound, setSound] = useSetting(soundOn);
  const [showsData, setShowsData] = useState(false);
  return (
    <Dialog
      title={t("settings.title")}
      wide
      className={clsx(styles.settings, children && styles.twoParts)}
      onDismiss={onClose}
      actions={actions}
    >
      <NameField
        hint={t("settings.nameHint")}
        enterKeyHint="done"
        value={name}
        onChange={(typed) => (typed ? rememberName(typed) : forgetName())}
        onDone={import.meta.env.IS_STATIC_SITE ? undefined : sendName}
      />
      <LanguageChoice />
      <Toggle
        label={t("sound.title")}
        hint={t("settings.soundHint")}
        checked={sound}
        onChange={setSound}
      />
      {sound && <SilentModeOption />}
      <PushSetting />
      {children && <div className={styles.game}>{children}</div>}
      {!import.meta.env.IS_STATIC_SITE && <PlayerSettings />}
      <Button className={styles.data} aria-haspopup="dialog" onClick={() => setShowsData(true)}>
        {t("settings.data")}
        <Icon name="next" />
      </Button>
      {showsData && <YourDataDialog onClose={() => setShowsData(false)} />}
    </Dialog>
  );
}

function PlayerSettings(): ReactNode {
  const t = useSharedText();
  const isOneGame = use(Standalone) === "served";
  const [showsDevices, setShowsDevices] = useState(false);
  return (
    <>
      {isOneGame && (
        // A site of one game has no home page to show them on.
        <Link href="~/family" className={clsx(buttons.button, styles.data)}>
          {t("home.families.title")}
          <Icon name="next" />
        </Link>
      )}
      <Button className={styles.data} aria-haspopup="dialog" onClick={() => setShowsDevices(true)}>
        {t("settings.devices")}
        <Icon name="next" />
      </Button>
      {showsDevices && <YourDevices onClose={() => setShowsDevices(false)} />}
    </>
  );
}

/** Says that silent mode mutes the games, with a way round it where the browser has one. */
function SilentModeOption(): ReactNode {
  const t = useSharedText();
  const overrides = useObservable(overridesSilentMode);
  if (!hasSilentMode()) return null;
  if (!navigator.audioSession) return <small>{t("silentMode.hint")}</small>;
  return (
    <Toggle
      label={t("silentMode.override")}
      hint={t("silentMode.overrideHint")}
      checked={overrides}
      onChange={overrideSilentMode}
    />
  );
}
