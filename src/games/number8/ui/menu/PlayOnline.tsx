import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { ThemedButton } from "../ThemedButton.tsx";
import { useMenuText } from "./text.ts";

export function PlayOnline(): ReactNode {
  const t = useMenuText();
  const [, navigate] = useLocation();
  return (
    <ThemedButton look="can" onClick={() => navigate("/online")}>
      {t("online")}
    </ThemedButton>
  );
}
