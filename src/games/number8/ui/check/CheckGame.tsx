import { type ReactNode, useState } from "react";
import type { Journal } from "#engine/journal.ts";
import { accept, type Result } from "#engine/result.ts";
import type { PublicPlace } from "#engine/room/snapshot.ts";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useRequestOnMount } from "#web/state/useRequest.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import { DonutButton, ThemedButton } from "../ThemedButton.tsx";
import { type Audit, auditGame, type Fault } from "./audit.ts";
import styles from "./CheckGame.module.css";
import { FairDeal } from "./FairDeal.tsx";
import { Replay } from "./Replay.tsx";

/** Gives undefined if the moves are lost, and a refusal if they could not be fetched just now. */
export type JournalLoader = () => Promise<Result<Journal | undefined>>;

interface Props {
  readonly journal: JournalLoader;
  readonly seedHash: string;
  /** The finished game: the seed that it revealed, and the ending that the replay must reach. */
  readonly view: View;
  readonly places: readonly PublicPlace[];
  readonly onClose: () => void;
}

/** Deals a finished game again from its seed, and says whether it comes out the same. */
export function CheckGame({ journal, seedHash, view, places, onClose }: Props): ReactNode {
  const t = useText();
  const {
    answer: result,
    pending: checking,
    send: check,
  } = useRequestOnMount(async () => {
    const loaded = await journal();
    return loaded.ok ? accept(auditGame(view, seedHash, loaded.value)) : loaded;
  });
  const [watching, setWatching] = useState(false);

  const audit = result?.ok ? result.value : undefined;
  const watchable = audit !== undefined && audit.states.length > 0;
  return (
    <>
      <Dialog
        title={t("check.title")}
        className={styles.check}
        onDismiss={onClose}
        actions={
          result?.ok === false ? (
            <DonutButton aria-busy={checking} onClick={check}>
              {t("check.again")}
            </DonutButton>
          ) : (
            watchable && (
              <ThemedButton look="rod" onClick={() => setWatching(true)}>
                {t("check.watch")}
              </ThemedButton>
            )
          )
        }
      >
        <div role="status">
          {checking && t("check.checking")}
          {audit && <Verdict audit={audit} />}
          {!checking && result?.ok === false && (
            <Report
              verdict="unknown"
              title={t("check.verdict.unchecked")}
              problem={t.refusal(result.refusal)}
            />
          )}
        </div>
        <FairDeal seedHash={seedHash} seed={view.seed} />
        <section className={styles.yourself}>
          <h3>{t("check.yourself")}</h3>
          <p>{t("check.commandHint")}</p>
          <code translate="no">{`printf %s ${view.seed} | sha256sum`}</code>
        </section>
      </Dialog>
      {watchable && watching && (
        <Replay states={audit.states} places={places} onClose={() => setWatching(false)} />
      )}
    </>
  );
}

/** Each check that a game passed, and the one that it did not. */
function Verdict({ audit }: { readonly audit: Audit }): ReactNode {
  const t = useText();
  const { passed, fault, states } = audit;
  const verdict = verdictOn(fault);
  return (
    <Report
      verdict={verdict}
      title={t(`check.verdict.${verdict}`)}
      passed={passed.map((check) => t(`check.passed.${check}`, { count: states.length - 1 }))}
      problem={fault && t(`check.fault.${fault.kind}`, fault)}
    />
  );
}

/** A lost journal proves nothing either way. */
function verdictOn(fault: Fault | undefined): ReportProps["verdict"] {
  if (!fault) return "fair";
  return fault.kind === "no-journal" ? "unknown" : "mismatch";
}

interface ReportProps {
  readonly verdict: "fair" | "unknown" | "mismatch";
  readonly title: string;
  readonly passed?: readonly string[];
  readonly problem?: string;
}

function Report({ verdict, title, passed = [], problem }: ReportProps): ReactNode {
  return (
    <div className={styles.verdict} data-verdict={verdict}>
      <h3>
        <Avatar character="wiggum" />
        {title}
      </h3>
      <ul>
        {passed.map((sentence) => (
          <li key={sentence}>
            <Icon name="check" />
            {sentence}
          </li>
        ))}
        {problem && (
          <li className={styles.fault}>
            <Icon name="warning" />
            {problem}
          </li>
        )}
      </ul>
    </div>
  );
}
