import { type ReactNode, type Ref, useState } from "react";
import { IconButton } from "#web/controls/IconButton.tsx";
import { useText } from "../../text/text.ts";
import styles from "./LongList.module.css";

const PAGE = 50;

interface Props<Item> {
  readonly title: string;
  readonly items: readonly Item[];
  readonly draw: (item: Item) => ReactNode;
  /** Drawn beside the title. */
  readonly aside?: ReactNode;
  /** The title, which can be given the focus. */
  readonly ref?: Ref<HTMLHeadingElement>;
}

/** Draws a page of items at a time, since there may be a hundred thousand. */
export function LongList<Item>({ title, items, draw, aside, ref }: Props<Item>): ReactNode {
  const t = useText();
  const [page, setPage] = useState(0);
  if (items.length === 0) return null;
  const pages = Math.ceil(items.length / PAGE);
  const current = Math.min(page, pages - 1);
  const turn = (by: number): void => setPage((current + by + pages) % pages);
  return (
    <section className={styles.list}>
      <div className={styles.top}>
        <h3 ref={ref} tabIndex={-1}>
          {title}
        </h3>
        {aside}
      </div>
      {pages > 1 && (
        <div className={styles.pages} data-repeats>
          <IconButton icon="back" label={t("ownLists.pages.back")} onClick={() => turn(-1)} />
          <span aria-live="polite">{t("ownLists.pages.at", { page: current + 1, pages })}</span>
          <IconButton icon="next" label={t("ownLists.pages.next")} onClick={() => turn(1)} />
        </div>
      )}
      <ul aria-label={title}>
        {items.slice(current * PAGE, (current + 1) * PAGE).map((item, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows hold no state, and two can be alike
          <li key={index}>{draw(item)}</li>
        ))}
      </ul>
    </section>
  );
}
