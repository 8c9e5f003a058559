import clsx from "clsx";
import type { ReactNode } from "react";
import { singleTap } from "#web/controls/single-tap.ts";
import { Page } from "#web/frame/Page.tsx";
import { useObservable } from "#web/observable.ts";
import palettes from "../BattleWords.module.css";
import { Ocean } from "../ocean/Ocean.tsx";
import { BAR_COLOURS, chosenTheme } from "./theme.ts";

interface Props {
  readonly title: string;
  readonly children: ReactNode;
}

/** A page on the ocean, in the player's theme. */
export function ThemedPage({ title, children }: Props): ReactNode {
  const theme = useObservable(chosenTheme);
  return (
    <Page
      title={title}
      colour={BAR_COLOURS[theme]}
      className={clsx(palettes.page, palettes[theme])}
      {...singleTap}
    >
      <Ocean starry={theme === "night"} />
      {children}
    </Page>
  );
}
