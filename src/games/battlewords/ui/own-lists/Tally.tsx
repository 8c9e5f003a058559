import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { spell } from "../../rules/spelling.ts";
import { useText } from "../../text/text.ts";
import type { Entry } from "../../words/lists.ts";
import type { WordsOfLength } from "../../words/own/own-list.ts";
import styles from "./Tally.module.css";

interface Props {
  readonly stocks: readonly WordsOfLength[];
  readonly fillers: readonly Entry[];
  readonly leftOut: number;
}

/** The words of each length, as a hull that lights up once a board has enough. */
export function Tally({ stocks, fillers, leftOut }: Props): ReactNode {
  const t = useText();
  const read = stocks.reduce((sum, { entries }) => sum + entries.length, 0);
  return (
    <div>
      <ul className={styles.tally}>
        {stocks.map(({ length, entries, lacking }) => {
          const added = fillers.filter(({ word }) => spell(word).length === length).length;
          const enough = added >= lacking;
          return (
            <li key={length} data-enough={enough}>
              <span className={styles.hull} style={{ "--cells": length }} />
              <b>
                {enough && <Icon name="check" />}
                {enough
                  ? t("ownLists.tally.enough", { count: entries.length + added })
                  : t("ownLists.tally.short", {
                      have: entries.length,
                      need: entries.length + lacking,
                    })}
              </b>
              <small>{t("ownLists.tally.letters", { length })}</small>
            </li>
          );
        })}
      </ul>
      <p role="status" className="for-screen-readers">
        {t("ownLists.tally.told", { read, leftOut })}
      </p>
    </div>
  );
}
