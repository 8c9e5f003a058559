import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { Confirm } from "#web/controls/Confirm.tsx";
import { useText } from "../../text/text.ts";
import styles from "./SideButtons.module.css";

export function HintButton({ onHint }: { readonly onHint: () => void }): ReactNode {
  const t = useText();
  return <SideButton icon="hint" label={t("hint.action")} onClick={onHint} />;
}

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

const PATHS = {
  hint: "M9.5 17.5c0-3-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8.5zM10 21h4",
  flag: "M5 21V4m0 1c5-3 8 3 14 0v9c-6 3-9-3-14 0",
};

interface SideButtonProps {
  readonly icon: keyof typeof PATHS;
  readonly label: string;
  readonly onClick: () => void;
}

/** A move that is seldom made, beside the guess box. */
function SideButton({ icon, label, onClick }: SideButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={clsx(styles.button, icon === "hint" && styles.hint)}
      onClick={onClick}
    >
      <svg aria-hidden="true" viewBox="0 0 24 24">
        <path d={PATHS[icon]} />
      </svg>
      {label}
    </button>
  );
}
