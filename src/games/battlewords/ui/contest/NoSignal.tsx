import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../text/useText.ts";
import { ThemedPage } from "../themes/ThemedPage.tsx";
import { useNormalGame } from "./useNormalGame.ts";

/** Stands in for a ranked game whose very screens cannot be fetched, so it is in the first download. */
export function NoSignal(): ReactNode {
  const t = useText();
  const leave = useNormalGame();
  return (
    <ThemedPage title={t("title")}>
      <Dialog
        title={t("noSignal.title")}
        onDismiss={leave}
        actions={
          <>
            <Button onClick={() => location.reload()}>{t("noSignal.retry")}</Button>
            <Button primary onClick={leave}>
              {t("normalGame")}
            </Button>
          </>
        }
      >
        <p role="alert">{t("noSignal.body")}</p>
      </Dialog>
    </ThemedPage>
  );
}
