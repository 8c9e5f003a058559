import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { singleTap } from "#web/controls/single-tap.ts";
import { Page } from "#web/frame/Page.tsx";
import { useText } from "../text/text.ts";
import { type Background, backgroundArt } from "../theme/art.ts";
import { PAGE_COLOUR } from "../theme/colours.ts";
import theme from "../theme/palette.module.css";
import { cssUrl } from "./css-url.ts";
import styles from "./Scene.module.css";

interface Props extends ComponentProps<"main"> {
  readonly place: Background;
}

/** A page in the game's colours, in front of one of its places. */
export function Scene({ place, className, style, ...rest }: Props): ReactNode {
  const t = useText();
  return (
    <Page
      title={t("theme.title")}
      colour={PAGE_COLOUR}
      className={clsx(theme.palette, styles.scene, className)}
      style={{ ...style, backgroundImage: cssUrl(backgroundArt(place)) }}
      {...singleTap}
      {...rest}
    />
  );
}
