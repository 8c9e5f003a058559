import { type ComponentType, lazy } from "react";
import { NotDownloaded } from "./NotDownloaded.tsx";

export function downloadOr<Props>(
  standIn: ComponentType<NoInfer<Props>>,
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => standIn) }));
}

/** A dialog that cannot be downloaded says so, and the game behind it plays on. */
export function download<Props extends { readonly onClose: () => void }>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return downloadOr<Props>(NotDownloaded, load);
}
