import type { ReactNode } from "react";
import { phaseAfter } from "../../rules/phases.ts";
import { closestPlan } from "../../rules/plans.ts";
import { hasLaidDown } from "../../rules/turn.ts";
import { phaseOf, phasePlayed } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { phaseLook } from "../cards/names.ts";
import type { SeatedPlayer } from "../players.ts";
import { Crown } from "./Crown.tsx";
import { LaidGroups } from "./LaidGroups.tsx";
import styles from "./OwnPhase.module.css";
import { DraftRows, PlanRows } from "./PhaseRows.tsx";
import { SkipBadge } from "./SkipBadge.tsx";
import { useTable } from "./table-context.ts";
import { matStop } from "./travel/stops.ts";

/** The viewer's phase: slots to fill, then the lay-down being arranged, then their groups. */
export function OwnPhase({ player }: { readonly player: SeatedPlayer }): ReactNode {
  const t = useText();
  const { view, intent } = useTable();
  const played = phasePlayed(view, player.seat);
  const { art, name } = phaseLook(t, phaseAfter(view.phases, played));
  const phase = phaseOf(view, player.seat);
  const plan = hasLaidDown(view, player.seat) ? undefined : closestPlan(view.hand, phase);

  function progress(): string {
    if (!view.order.includes(player.seat)) return t("table.sittingOut");
    if (!plan) return t("table.down");
    return plan.missing > 0 ? t("table.missing", { count: plan.missing }) : t("table.complete");
  }

  function rows(): ReactNode {
    if (!plan) return <LaidGroups owner={player} room={13} />;
    if (intent.kind === "draft") return <DraftRows draft={intent.draft} />;
    return <PlanRows phase={phase} plan={plan} />;
  }

  return (
    <section
      aria-label={t("table.yourPhase")}
      className={styles.phase}
      data-stop={matStop(player.seat)}
    >
      <div className={styles.icon}>
        <img src={art} alt="" />
        <Crown seat={player.seat} />
        {player.skipWaiting && <SkipBadge />}
      </div>
      <h2>
        <b>{t("table.phase", { number: played + 1 })}</b> {name}
      </h2>
      <p className={styles.progress}>
        {view.keepScore && <span>{t("table.points", { count: player.score })}</span>}
        <strong data-done={!plan?.missing}>{progress()}</strong>
      </p>
      <div className={styles.rows}>{rows()}</div>
    </section>
  );
}
