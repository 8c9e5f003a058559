import type { ComponentProps, ComponentType, ReactNode } from "react";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import { type Lazy, useLoaded } from "#web/frame/lazy.tsx";

// biome-ignore lint/suspicious/noExplicitAny: React's own way to say "a component with any props"
type AnyComponent = ComponentType<any>;

/** Stands for a whole screen, and shows the loading screen until that has been downloaded. */
export function lateScreen<Name extends string, Screens extends Record<Name, AnyComponent>>(
  screens: Lazy<Screens>,
  name: Name,
): (props: ComponentProps<Screens[Name]>) => ReactNode {
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, it is called at the top of a module
  return function LateScreen(props): ReactNode {
    const Screen: AnyComponent | undefined = useLoaded(screens)?.[name];
    return Screen ? <Screen {...props} /> : <FirstPaint />;
  };
}
