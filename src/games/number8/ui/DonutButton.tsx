import type { ComponentProps, ReactNode } from "react";
import { ThemedButton } from "./ThemedButton.tsx";

/** The thing to do next. */
export function DonutButton(props: ComponentProps<"button">): ReactNode {
  return <ThemedButton look="donut" {...props} />;
}
