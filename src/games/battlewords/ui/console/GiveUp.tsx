import { type ReactNode, useState } from "react";
import { Confirm } from "#web/controls/Confirm.tsx";
import { useText } from "../text/useText.ts";
import styles from "./GiveUp.module.css";

export function GiveUp({ onGiveUp }: { readonly onGiveUp: () => void }): ReactNode {
  const t = useText();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className={styles.giveUp} onClick={() => setAsking(true)}>
        <svg aria-hidden="true" viewBox="0 0 24 24">
          <path d="M5 21V4m0 1c5-3 8 3 14 0v9c-6 3-9-3-14 0" />
        </svg>
        {t("giveUp.action")}
      </button>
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
