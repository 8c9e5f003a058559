import type { ReactNode } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import { useText } from "../../text/text.ts";
import { LIST_NAMES, type ListName } from "../../words/lists.ts";
import { listInPlay, useListInPlay } from "../settings.ts";
import styles from "./RulesDialog.module.css";

interface Props {
  readonly list: ListName;
  readonly onChange: (list: ListName) => void;
}

/** The built-in lists, and the own list played last if there is one. */
export function ListChoice({ list, onChange }: Props): ReactNode {
  const t = useText();
  const own = useListInPlay();
  const chosen = own && !own.passedOver ? "own" : list;
  return (
    <div className={styles.lists}>
      <Choice<ListName | "own">
        label={t("rules.list.label")}
        options={[
          ...LIST_NAMES.map((value) => ({ value, label: t(`menu.list.${value}`) })),
          ...(own ? [{ value: "own", label: t("menu.list.own") } as const] : []),
        ]}
        value={chosen}
        hint={t(`rules.list.${chosen}`, { title: own?.title })}
        onChange={(value) => {
          if (own) listInPlay.set({ ...own, passedOver: value !== "own" });
          if (value !== "own") onChange(value);
        }}
      />
    </div>
  );
}
