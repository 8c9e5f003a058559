import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { stopwatch } from "../../stopwatch.ts";
import { useText } from "../../text/text.ts";
import styles from "./Manifest.module.css";
import type { Parcel } from "./parcel.ts";

/** Says what a parcel holds. It is read from the very thing that is sent. */
export function Manifest({ parcel }: { readonly parcel: Parcel }): ReactNode {
  const t = useText();
  const { words, notes = {}, variant, target } = parcel;
  const lines = [
    t("challenge.sent.words", { words }),
    Object.values(notes).some(({ meaning }) => meaning) && t("challenge.sent.meanings"),
    variant.title && t("challenge.sent.title", { title: variant.title }),
    t(variant.list === "own" ? "challenge.sent.rules" : "challenge.sent.listAndRules"),
    target && t("challenge.sent.target", { count: target.score, time: stopwatch(target.millis) }),
    t("challenge.sent.token"),
  ].filter((line) => typeof line === "string" && line !== "");
  return (
    <section className={styles.manifest}>
      <h3>{t("challenge.sent.heading")}</h3>
      <ul>
        {lines.map((line) => (
          <li key={`${line}`}>
            <Icon name="check" />
            {line}
          </li>
        ))}
      </ul>
      <p>{t("challenge.sent.nothingElse")}</p>
    </section>
  );
}
