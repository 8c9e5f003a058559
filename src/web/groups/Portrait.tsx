import clsx from "clsx";
import type { ReactNode } from "react";
import type { Picture } from "#engine/api/group.ts";
import styles from "./Portrait.module.css";

const FILES = import.meta.glob<string>("./pictures/*.svg", {
  // Otherwise all twelve would be in the script that every page loads.
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

interface Props {
  readonly picture: Picture;
  /** Leave it out where a name is beside the picture. */
  readonly alt?: string;
  readonly className?: string;
}

/** A member's picture, whose size is `--portrait`. */
export function Portrait({ picture, alt = "", className }: Props): ReactNode {
  const file = FILES[`./pictures/${picture}.svg`];
  return <img src={file} alt={alt} className={clsx(styles.portrait, className)} />;
}

/** The first few of some pictures, overlapping in a row. It is decoration. */
export function Huddle({ pictures, most = 6 }: HuddleProps): ReactNode {
  const shown = pictures.length > most ? pictures.slice(0, most - 1) : pictures;
  return (
    <span aria-hidden="true" className={styles.huddle}>
      {shown.map((picture, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two members may have the same picture
        <Portrait key={index} picture={picture} />
      ))}
      {shown !== pictures && (
        <span className={styles.portrait}>{`+${pictures.length - shown.length}`}</span>
      )}
    </span>
  );
}

interface HuddleProps {
  readonly pictures: readonly Picture[];
  readonly most?: number;
}
