import clsx from "clsx";
import { type ComponentType, createContext, type ReactNode, use, useEffect, useRef } from "react";
import type { Refusal } from "#engine/result.ts";
import { CodeBox } from "../../code/CodeBox.tsx";
import { IconButton } from "../../controls/Button.tsx";
import { HomeLink } from "../../controls/HomeLink.tsx";
import { useBack } from "../../frame/back.ts";
import { FirstPaint } from "../../frame/FirstPaint.tsx";
import { isOutage } from "../../room/api.ts";
import { SettingsButton } from "../../settings/SettingsButton.tsx";
import { Huddle } from "../Portrait.tsx";
import styles from "./Screen.module.css";
import { useText } from "./text/text.ts";

export interface ClassTheme {
  /** The game's ID, as in its addresses. */
  readonly game: string;
  /** The game's own page, which sets the colours. `title` is for the browser's tab. */
  readonly Page: ComponentType<{ readonly title: string; readonly children: ReactNode }>;
}

export const Theme = createContext<ClassTheme | undefined>(undefined);

export function useTheme(): ClassTheme {
  const theme = use(Theme);
  if (!theme) throw new Error("A class's screens must be inside ClassRoutes");
  return theme;
}

interface Props {
  readonly title: string;
  /** Above the title, such as the class's name. */
  readonly above?: ReactNode;
  /** Without it, the corner leads home. */
  readonly onBack?: () => void;
  readonly isWide?: boolean;
  readonly children?: ReactNode;
}

/** One step on the way into a class. */
export function Screen({ title, above, onBack, isWide, children }: Props): ReactNode {
  const t = useText();
  const { Page } = useTheme();
  const heading = useRef<HTMLHeadingElement>(null);
  useBack(onBack);
  // The focus leaves the picture that was chosen last, whose ring would give it away.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new title is a new step
  useEffect(() => {
    if (document.activeElement?.tagName !== "INPUT") heading.current?.focus();
  }, [title]);
  return (
    // A browser keeps titles in its history, so the tab's names no pupil.
    <Page title={t("tab")}>
      <div className={clsx(styles.screen, isWide && styles.wide)}>
        <header>
          <span>
            {onBack ? <IconButton icon="back" label={t("back")} onClick={onBack} /> : <HomeLink />}
          </span>
          <div>
            {above && (
              <p dir="auto" translate="no">
                {above}
              </p>
            )}
            <h1 ref={heading} tabIndex={-1}>
              {title}
            </h1>
          </div>
          <SettingsButton />
        </header>
        {children}
      </div>
    </Page>
  );
}

/** A panel for a screen that has only a few words and buttons. */
export function Card({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className={styles.card}>
      <Huddle pictures={["fox", "owl", "frog", "rabbit"]} />
      {children}
    </div>
  );
}

/** The page while the server's first answer is awaited. */
export function Waiting(): ReactNode {
  const t = useText();
  const { Page } = useTheme();
  return (
    <Page title={t("tab")}>
      <FirstPaint />
    </Page>
  );
}

/** Says why there is no way in, and takes another code. An outage mends by itself. */
export function NoWayIn({ refusal }: { readonly refusal: Refusal }): ReactNode {
  const t = useText();
  const isPassing = isOutage(refusal);
  return (
    <Screen title={t(isPassing ? "join.cutOff" : "join.shut")}>
      <Card>
        <p role="alert">{t.refusal(refusal)}</p>
        {isPassing ? <p>{t("join.retrying")}</p> : <CodeBox />}
      </Card>
    </Screen>
  );
}
