import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import type { Tally } from "./statistics.ts";
import styles from "./Tallies.module.css";

interface Props {
  readonly title: string;
  readonly rows: readonly (Tally & { readonly name: string })[];
}

/** Games won out of games played, each as a bar and in words. */
export function Tallies({ title, rows }: Props): ReactNode {
  const t = useText();
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <ul className={styles.tallies}>
        {rows.map(({ name, wins, games }) => (
          <li key={name}>
            <span className={styles.name}>
              <bdi translate="no">{name}</bdi>
            </span>{" "}
            <span className={styles.bar} style={{ "--won": games > 0 ? wins / games : 0 }} />
            <b>{games > 0 ? t("record.wins.tally", { wins, games }) : t("record.wins.unplayed")}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
