import "react";

// Allows CSS custom properties in a `style` prop. React supports them, but its types do not.
declare module "react" {
  interface CSSProperties {
    [property: `--${string}`]: string | number | undefined;
  }
}
