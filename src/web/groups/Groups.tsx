import type { ReactNode } from "react";
import { Link } from "wouter";
import type { GroupSummary } from "#engine/api/group.ts";
import { Icon } from "../controls/Icon.tsx";
import { outage } from "../offline/outage.ts";
import { player } from "../player/player.ts";
import { useObservable } from "../state/observable.ts";
import { useSharedText } from "../text/text.ts";
import styles from "./Groups.module.css";
import { Huddle } from "./Portrait.tsx";

/** For the home page: a snapshot of each of the player's families. */
export function Groups(): ReactNode {
  const t = useSharedText();
  const { groups = [], groupRequests = [] } = useObservable(player) ?? {};
  if (groups.length + groupRequests.length === 0) return null;
  return (
    <section aria-label={t("home.families.title")} className={styles.groups}>
      <ul>
        {groups.map((group) => (
          <Card key={group.id} group={group} />
        ))}
        {groupRequests.map((request) => (
          <li key={request}>
            <Link href={`~/family/waiting/${request}`} className={styles.waiting}>
              {t("home.families.waiting")}
              <Icon name="next" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Card({ group }: { readonly group: GroupSummary }): ReactNode {
  const t = useSharedText();
  const { id, name, members, newcomers } = group;
  const asking = newcomers.map((newcomer) => newcomer.name);
  return (
    <li>
      <Link href={`~/family/${id}`} className={styles.card}>
        <Huddle pictures={members.map(({ picture }) => picture)} most={4} />
        <span className={styles.words}>
          <b dir="auto" translate="no">
            {name}
          </b>{" "}
          {asking.length > 0 ? (
            <strong>{t("home.families.asking", { count: asking.length, names: asking })}</strong>
          ) : (
            <small>{t.list(members.map((member) => member.name))}</small>
          )}
        </span>
        <Icon name="next" />
      </Link>
    </li>
  );
}

/** The home page's small way to start a family, for as long as the server can be reached. */
export function StartFamily(): ReactNode {
  const t = useSharedText();
  const hasOne = Boolean(useObservable(player)?.groups.length);
  if (useObservable(outage)) return null;
  return (
    <Link href="~/family" className={styles.start}>
      {hasOne ? <Icon name="plus" /> : <Huddle pictures={["bear", "fox", "frog"]} />}
      {t(hasOne ? "home.families.another" : "home.families.start")}
    </Link>
  );
}
