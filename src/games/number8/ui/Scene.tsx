import clsx from "clsx";
import { type ComponentProps, type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { singleTap } from "#web/controls/single-tap.ts";
import { focusIfLost } from "#web/frame/focus.ts";
import { Page } from "#web/frame/Page.tsx";
import { useText } from "../text/text.ts";
import { type Background, backgroundArt, cssUrl } from "../theme/art.ts";
import { PAGE_COLOUR } from "../theme/colours.ts";
import theme from "../theme/palette.module.css";
import styles from "./Scene.module.css";

interface Props extends ComponentProps<"main"> {
  readonly background: Background;
  /** Enlarges the page and its dialogs on a large screen. The table and the TV size themselves. */
  readonly grows?: boolean;
}

/** A page in the game's colours, in front of a picture of the town. */
export function Scene({ background, grows, className, style, ...rest }: Props): ReactNode {
  const t = useText();
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.toggleAttribute("data-number8-grows", grows ?? false);
    return () => root.removeAttribute("data-number8-grows");
  }, [grows]);
  return (
    <Page
      title={t("box.title")}
      colour={PAGE_COLOUR}
      className={clsx(theme.palette, styles.scene, className)}
      style={{ ...style, backgroundImage: cssUrl(backgroundArt(background)) }}
      {...singleTap}
      {...rest}
    />
  );
}

/** Gives a dialog that outlasts a change of scene the look and the tap handling of one. */
export function OverScene({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div {...singleTap} className={clsx(theme.palette, styles.scene)}>
      {children}
    </div>
  );
}

/** A screen's heading. It takes the focus if that was lost when the previous screen closed. */
export function SceneTitle(props: ComponentProps<"h1">): ReactNode {
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    focusIfLost(title.current);
  }, []);
  return <h1 ref={title} tabIndex={-1} {...props} />;
}
