import { type ReactNode, useState } from "react";
import { Confirm } from "#web/controls/Confirm.tsx";
import { useText } from "../../text/text.ts";
import { SideButton } from "./SideButton.tsx";

export function GiveUp({ onGiveUp }: { readonly onGiveUp: () => void }): ReactNode {
  const t = useText();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <SideButton icon="flag" label={t("giveUp.action")} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={t("giveUp.title")}
          body={t("giveUp.body")}
          confirm={t("giveUp.action")}
          cancel={t("giveUp.cancel")}
          onConfirm={() => {
            setAsking(false);
            onGiveUp();
          }}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}
