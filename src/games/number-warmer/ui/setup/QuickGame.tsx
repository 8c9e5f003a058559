import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { useText } from "../../text/text.ts";
import { LeadBadge, nameRival } from "../record/Lead.tsx";
import type { Rival } from "../record/played-games.ts";
import { useStandings } from "../record/standings.ts";
import { Robot } from "../room/Player.tsx";
import { chosenOpponent } from "../settings.ts";
import styles from "./QuickGame.module.css";

export type AiRival = Exclude<Rival, { kind: "person" }>;

/** The AI that was played last, or Sparky for someone who has played only people. A newcomer has none. */
export function useUsualRival(): AiRival | undefined {
  const rivals = useStandings().map(({ rival }) => rival);
  const [{ level }] = useSetting(chosenOpponent);
  if (rivals.length === 0) return undefined;
  return rivals.find((rival) => rival.kind !== "person") ?? { kind: "sparky", level };
}

interface Props {
  readonly rival: AiRival;
  readonly pending: boolean;
  readonly onStart: () => void;
}

/** Takes a returning player from the lobby straight into a game. */
export function QuickGame({ rival, pending, onStart }: Props): ReactNode {
  const t = useText();
  return (
    <Button aria-busy={pending} className={styles.quick} onClick={onStart}>
      <Robot opponent={rival.kind === "model" ? rival.model : "sparky"} className={styles.face} />
      <span className={styles.words}>{t("lobby.quick", { name: nameRival(rival, t) })}</span>{" "}
      <LeadBadge rival={rival} />
      <Icon name="next" />
    </Button>
  );
}
