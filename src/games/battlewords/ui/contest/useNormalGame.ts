import { useLocation } from "wouter";
import { SOLO_PATH } from "./address.ts";

/** Goes to the solo game, which is as the player left it. */
export function useNormalGame(): () => void {
  const [, navigate] = useLocation();
  return () => navigate(`~${SOLO_PATH}`);
}
