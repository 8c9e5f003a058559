import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { stopwatch } from "../../stopwatch.ts";
import styles from "./Manifest.module.css";
import type { Parcel } from "./parcel.ts";
import { useChallengeText } from "./text.ts";

/** Says what a parcel holds. It is read from the very thing that is sent. */
export function Manifest({ parcel }: { readonly parcel: Parcel }): ReactNode {
  const t = useChallengeText();
  const { words, notes = {}, variant, target } = parcel;
  const lines = [
    t("sent.words", { words }),
    Object.values(notes).some(({ meaning }) => meaning) && t("sent.meanings"),
    variant.title && t("sent.title", { title: variant.title }),
    t(variant.list === "own" ? "sent.rules" : "sent.listAndRules"),
    target && t("sent.target", { count: target.score, time: stopwatch(target.millis) }),
    t("sent.token"),
  ].filter((line) => typeof line === "string" && line !== "");
  return (
    <section className={styles.manifest}>
      <h3>{t("sent.heading")}</h3>
      <ul>
        {lines.map((line) => (
          <li key={`${line}`}>
            <Icon name="check" />
            {line}
          </li>
        ))}
      </ul>
      <p>{t("sent.nothingElse")}</p>
    </section>
  );
}
