import clsx from "clsx";
import type { ReactNode } from "react";
import { avatarArt, type Character } from "../theme/art.ts";
import styles from "./Avatar.module.css";

interface Props {
  readonly character: Character;
  readonly className?: string;
}

/** A portrait whose size is `--avatar`. It has no alt text, since a name is always beside it. */
export function Avatar({ character, className }: Props): ReactNode {
  return <img src={avatarArt(character)} alt="" className={clsx(styles.avatar, className)} />;
}
