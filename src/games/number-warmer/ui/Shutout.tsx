import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { Button } from "#web/controls/Button.tsx";
import { useText } from "../text/text.ts";
import { LOBBY } from "./lobby-path.ts";
import styles from "./Shutout.module.css";
import { Thermometer } from "./Thermometer.tsx";
import { Toy } from "./Toy.tsx";

const COLD = -0.7;

interface Props {
  readonly title: string;
  readonly body: string;
  /** Given when trying again may help. */
  readonly onRetry?: () => void;
}

/** Out in the cold: says why there is no game here, and leads back to the lobby. */
export function Shutout({ title, body, onRetry }: Props): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  return (
    <Toy warmth={COLD} title={title} className={styles.screen}>
      <Thermometer warmth={COLD} className={styles.mascot} />
      <div className={styles.card}>
        <h1 tabIndex={-1}>{title}</h1>
        <p>{body}</p>
        {onRetry && (
          <Button primary onClick={onRetry}>
            {t("invite.again")}
          </Button>
        )}
        <Button primary={!onRetry} onClick={() => navigate(LOBBY, { replace: true })}>
          {t("toLobby")}
        </Button>
      </div>
    </Toy>
  );
}
