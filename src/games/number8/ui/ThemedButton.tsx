import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Toggle } from "#web/controls/Toggle.tsx";
import { type ButtonStyle, buttonArt, cssUrl } from "../theme/art.ts";
import { playSound } from "./audio/sounds.ts";
import styles from "./ThemedButton.module.css";

interface Props extends ComponentProps<"button"> {
  readonly look: ButtonStyle;
}

/** A button drawn as something from the town. Its height is `--height`. */
export function ThemedButton({ look, className, style, children, ...rest }: Props): ReactNode {
  const art = {
    "--normal": cssUrl(buttonArt(look, "normal")),
    "--hover": cssUrl(buttonArt(look, "hover")),
    "--active": cssUrl(buttonArt(look, "active")),
  };
  return (
    <button
      type="button"
      data-look={look}
      className={clsx(styles.themed, className)}
      style={{ ...art, ...style }}
      {...rest}
    >
      <span>{children}</span>
    </button>
  );
}

/** The main button of a screen or a dialog. */
export function DonutButton(props: ComponentProps<"button">): ReactNode {
  return <ThemedButton look="donut" {...props} />;
}

/** A toggle that makes the game's sound. */
export function ThemedToggle({ onChange, ...toggle }: ComponentProps<typeof Toggle>): ReactNode {
  return (
    <Toggle
      {...toggle}
      onChange={(checked) => {
        playSound("toggle");
        onChange(checked);
      }}
    />
  );
}
