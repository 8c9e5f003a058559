import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Choice } from "#web/controls/Choice.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { useWatched } from "#web/watched.ts";
import { MODES, SPACERS } from "../../rules/variant.ts";
import type { View } from "../../rules/view.ts";
import { LIST_NAMES } from "../../words/list-names.ts";
import { nextVariant } from "../settings.ts";
import { useText } from "../text/useText.ts";
import { DisplayOptions } from "../themes/DisplayOptions.tsx";
import { ThemeChoice } from "../themes/ThemeChoice.tsx";
import styles from "./SettingsDialog.module.css";

interface Props {
  readonly view: View;
  readonly onNewGame: () => void;
  readonly onClose: () => void;
}

/** An untouched board is laid out again to match. A game in progress ends only if asked to. */
export function SettingsDialog({ view, onNewGame, onClose }: Props): ReactNode {
  const t = useText();
  const changed = JSON.stringify(useWatched(nextVariant)) !== JSON.stringify(view.variant);
  const done = changed && view.clock.kind === "waiting" ? onNewGame : onClose;
  return (
    <Dialog
      title={t("settings.title")}
      onDismiss={done}
      actions={
        <>
          {changed && view.clock.kind === "running" && (
            <>
              <p role="status" className={styles.waiting}>
                {t("settings.waiting")}
              </p>
              <Button onClick={onNewGame}>{t("settings.restart")}</Button>
            </>
          )}
          <Button primary onClick={done}>
            {t("settings.done")}
          </Button>
        </>
      }
    >
      <VariantChoices />
      <ThemeChoice />
      <DisplayOptions />
    </Dialog>
  );
}

function VariantChoices(): ReactNode {
  const t = useText();
  const [variant, setVariant] = useSetting(nextVariant);
  return (
    <>
      <Choice
        label={t("settings.list.label")}
        options={LIST_NAMES.map((value) => ({ value, label: t(`settings.list.${value}.name`) }))}
        value={variant.list}
        hint={t(`settings.list.${variant.list}.hint`)}
        onChange={(list) => setVariant({ ...variant, list })}
      />
      <Choice
        label={t("settings.mode.label")}
        options={MODES.map((value) => ({ value, label: t(`settings.mode.${value}.name`) }))}
        value={variant.mode}
        hint={t(`settings.mode.${variant.mode}.hint`)}
        onChange={(mode) => setVariant({ ...variant, mode })}
      />
      <Choice
        label={t("settings.spacer.label")}
        options={SPACERS.map((value) => ({ value, label: `${value}` }))}
        value={variant.spacer}
        hint={t(`settings.spacer.${variant.spacer}`)}
        onChange={(spacer) => setVariant({ ...variant, spacer })}
      />
    </>
  );
}
