import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "wouter";
import { Icon } from "../controls/Icon.tsx";
import { DEN } from "../frame/DeadEnd.tsx";
import { Page } from "../frame/Page.tsx";
import styles from "./LinkCard.module.css";
import { type Mood, TwoDevices } from "./TwoDevices.tsx";
import { useText } from "./text/text.ts";
import type { LinkStage } from "./useLinkStage.ts";

interface Props {
  readonly title: string;
  readonly mood: Mood;
  readonly link: Pick<LinkStage<unknown>, "isCutOff" | "refusal" | "current">;
  readonly children?: ReactNode;
  readonly actions?: ReactNode;
}

/** One step of linking, on either device. */
export function LinkCard({ title, mood, link, children, actions }: Props): ReactNode {
  const t = useText();
  const heading = useRef<HTMLHeadingElement>(null);
  // The other device changes this screen, and a screen reader must hear of it.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new title is a new step
  useEffect(() => heading.current?.focus(), [title]);
  // A refusal that ended the link is what the page itself says.
  const refusal = link.current?.ok ? link.refusal : undefined;
  return (
    <Page grows title={title} colour={DEN.colour} className={styles.page}>
      <div className={styles.card}>
        <TwoDevices mood={mood} />
        <div className={styles.words}>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {children}
          {refusal && <Warning role="alert">{t.refusal(refusal)}</Warning>}
          <p role="status">{link.isCutOff && t("reconnecting")}</p>
          <div className={styles.actions}>{actions}</div>
        </div>
      </div>
    </Page>
  );
}

export function Warning({ role, children }: { role?: "alert"; children: string }): ReactNode {
  return (
    <p role={role} className={styles.warning}>
      <Icon name="warning" />
      {children}
    </p>
  );
}

/** The number that both screens show. */
export function MatchNumber({ match }: { readonly match: number }): ReactNode {
  const t = useText();
  return (
    <output aria-label={t("match")} className={styles.match}>
      {match}
    </output>
  );
}

export function WayOut({ children }: { readonly children?: string }): ReactNode {
  const t = useText();
  return (
    <Link href="~/" className={styles.wayOut}>
      {children ?? t("toGames")}
    </Link>
  );
}
