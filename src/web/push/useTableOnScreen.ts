import { useEffect } from "react";
import { useIsVisible } from "../state/useIsVisible.ts";
import { usePushState } from "./push.ts";

/** Closes a table's notification whenever the table is shown, and keeps the subscription working. */
export function useTableOnScreen(room: string): void {
  usePushState();
  const isVisible = useIsVisible();
  useEffect(() => {
    if (isVisible) closeNotifications(room).catch(() => {});
  }, [room, isVisible]);
}

async function closeNotifications(room: string): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const notification of (await registration?.getNotifications?.()) ?? []) {
    // Its tag is the seat's address.
    if (notification.tag.includes(`/${room}/`)) notification.close();
  }
}
