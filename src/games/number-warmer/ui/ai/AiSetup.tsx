import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { LOBBY } from "../lobby-path.ts";
import { SetupScreen } from "../setup/SetupScreen.tsx";
import { Tile } from "../setup/Tile.tsx";
import { useText } from "../text.ts";
import { useSeatRequest } from "../useSeatRequest.ts";
import styles from "./AiSetup.module.css";
import { Robot } from "./Robot.tsx";

const UNAVAILABLE = ["chatty", "claude"] as const;

export function AiSetup(): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const { refusal, pending, ask } = useSeatRequest();
  return (
    <SetupScreen
      title={t("ai.title")}
      refusal={refusal}
      pending={pending}
      onStart={() => ask({ route: "ai", opponent: "sparky" })}
      onBack={() => navigate(LOBBY)}
    >
      <fieldset aria-label={t("ai.title")} className={styles.opponents}>
        <Tile name="opponent" className={styles.opponent} defaultChecked>
          <Robot />
          <b>{t("ai.sparky")}</b> <small>{t("ai.sparkyHint")}</small>
        </Tile>
        {UNAVAILABLE.map((opponent) => (
          <Tile key={opponent} name="opponent" className={styles.opponent} disabled>
            <Robot colour="#ddd6e3" className={styles.asleep} />
            <b>{t(`ai.${opponent}`)}</b> <small>{t("ai.unavailable")}</small>
          </Tile>
        ))}
      </fieldset>
    </SetupScreen>
  );
}
