// How code is loaded late. A game has two downloads: its screens, when it is opened, and its
// extras, which are all that play does not need. Neither uses Suspense, because React keeps a
// fallback on screen for at least 300 ms.

import { type ComponentProps, type ComponentType, type ReactNode, useEffect } from "react";
import { Dialog } from "../controls/Dialog.tsx";
import { makeObservable, type Observable, useObservable } from "../state/observable.ts";
import { useSharedText } from "../text/text.ts";
import { FirstPaint } from "./FirstPaint.tsx";
import { Retry, useFailureReason } from "./Retry.tsx";

export interface Lazy<Value> {
  /** Downloads only once, even after a failure: a browser retries a script only on a reload. */
  readonly load: () => Promise<Value>;
  /** Undefined until the download has ended. */
  readonly result: Omit<Observable<PromiseSettledResult<Value> | undefined>, "set">;
}

export function defineLazy<Value>(download: () => Promise<Value>): Lazy<Value> {
  const result = makeObservable<PromiseSettledResult<Value> | undefined>(undefined);
  let loading: Promise<Value> | undefined;
  function load(): Promise<Value> {
    if (loading) return loading;
    loading = download();
    void Promise.allSettled([loading]).then(([settled]) => result.set(settled));
    return loading;
  }
  return { load, result };
}

/** The pages under one address. */
export type LazyPages = Lazy<{ readonly Routes: ComponentType }>;

/** Screens that have sentences of their own. The two are downloaded side by side. */
export function defineLazyWithText<Screens>(
  download: () => Promise<Screens>,
  loadText: () => Promise<unknown>,
): Lazy<Screens> {
  return defineLazy(async () => (await Promise.all([download(), loadText()]))[0]);
}

/** Starts the download if nothing has yet, and gives its result once there is one. */
export function useLazy<Value>(lazy: Lazy<Value>): PromiseSettledResult<Value> | undefined {
  useEffect(() => void lazy.load(), [lazy]);
  return useObservable(lazy.result);
}

/** `useLazy` for what a page cannot do without. A failed download is thrown to the page's frame. */
export function useLoaded<Value>(lazy: Lazy<Value>): Value | undefined {
  const result = useLazy(lazy);
  if (result?.status === "rejected") throw result.reason;
  return result?.value;
}

/** Shows pages once they have been downloaded. */
export function LatePages({ lazy }: { readonly lazy: LazyPages }): ReactNode {
  const pages = useLoaded(lazy);
  return pages ? <pages.Routes /> : <FirstPaint />;
}

// biome-ignore lint/suspicious/noExplicitAny: React's own way to say "a component with any props"
type AnyComponent = ComponentType<any>;

/**
 * Stands for a component of a game's extras. If they cannot be downloaded, the game goes on: a
 * dialog, known by its `onClose`, says so, and any other component is left out.
 */
export function fromExtras<Name extends string, Extras extends Record<Name, AnyComponent>>(
  extras: Lazy<Extras>,
  name: Name,
): (props: ComponentProps<Extras[Name]>) => ReactNode {
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, it is called at the top of a module
  return function Extra(props): ReactNode {
    const result = useLazy(extras);
    if (!result) return null;
    if (result.status === "rejected") return props.onClose && <NotLoaded onClose={props.onClose} />;
    const Loaded: AnyComponent = result.value[name];
    return <Loaded {...props} />;
  };
}

function NotLoaded({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useSharedText();
  return (
    <Dialog title={t("crash.title")} onDismiss={onClose}>
      <p aria-live="polite">{useFailureReason()}</p>
      <Retry />
    </Dialog>
  );
}
