import { type ComponentType, lazy } from "react";
import { NotDownloaded } from "./NotDownloaded.tsx";

/** A dialog that cannot be downloaded says so, and the game behind it plays on. */
export function download<Props extends { readonly onClose: () => void }>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy<ComponentType<Props>>(async () => ({
    default: await load().catch(() => NotDownloaded),
  }));
}
