import type { ReactNode } from "react";
import type { Millis } from "#engine/game.ts";
import { Icon } from "#web/controls/Icon.tsx";
import { Loading } from "#web/frame/Loading.tsx";
import { useDelayPassed } from "#web/useDelayPassed.ts";
import { useText } from "../../text/text.ts";
import styles from "./Connection.module.css";
import { Refused } from "./Refused.tsx";

/** A line that comes back sooner than this is not worth a word. */
const PATIENCE: Readonly<Record<Props["status"], Millis>> = { opening: 8000, lost: 800 };

interface Props {
  readonly status: "opening" | "lost";
}

/** Says that the server is out of reach. The line goes on trying by itself. */
export function Connection({ status }: Props): ReactNode {
  const t = useText();
  const isLate = useDelayPassed(PATIENCE[status]);
  if (status === "opening")
    return isLate ? <Refused refusal={{ code: "no-server" }} /> : <Loading />;
  return (
    <div role="status" className={styles.connection}>
      {isLate && (
        <p>
          <Icon name="warning" />
          {t("contest.reconnecting")}
        </p>
      )}
    </div>
  );
}
