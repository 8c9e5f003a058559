import "react";

// Lets a `style` hand values to a style sheet, which React does but its types do not provide for.
declare module "react" {
  interface CSSProperties {
    [property: `--${string}`]: string | number | undefined;
  }
}
