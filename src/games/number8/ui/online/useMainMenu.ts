import { useLocation } from "wouter";
import { visitTo } from "../menu/useScreen.ts";

/** Gives the way to the main menu, which a game unfinished on this device would otherwise skip. */
export function useMainMenu(): () => void {
  const [, navigate] = useLocation();
  return () => navigate("/", { state: visitTo("menu") });
}
