import type { CSSProperties } from "react";

/** Hands values to a style sheet, which React's types do not provide for. */
export function customProperties(values: Record<`--${string}`, string | number>): CSSProperties {
  return values as CSSProperties;
}

export function cssUrl(address: string): string {
  return `url("${address}")`;
}
