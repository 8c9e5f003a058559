import { type ReactNode, use, useState, useSyncExternalStore } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { LinkButton } from "#web/controls/LinkButton.tsx";
import { NameField } from "#web/controls/NameField.tsx";
import { forgetName, rememberName } from "#web/saved/player-name.ts";
import { useObservable } from "#web/state/observable.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { LIST_NAMES } from "../../words/lists.ts";
import { ShareGame } from "../challenge/ShareGame.tsx";
import { listPath } from "../lessons/address.ts";
import { OpenDialog } from "../menu/useDialogs.ts";
import { savedWords } from "../my-words/saved-words.ts";
import { seedLink } from "../new-board/seed-link.ts";
import { useListInPlay } from "../new-board/settings.ts";
import styles from "./ResultExtras.module.css";
import { rankOf, whyUnranked } from "./ranking.ts";
import { nameOfList, tagsOf } from "./result-text.ts";
import { allResults, type GameResult, results } from "./results.ts";
import { SharedResult } from "./SharedResult.tsx";

/** For the game-over dialog: the game's rank, its player's name, and ways to share it. */
export function ResultExtras({ table }: { readonly table: TableSnapshot<View> }): ReactNode {
  const t = useText();
  const result = useSyncExternalStore(results.subscribe, () => results.find(table.id));
  if (!result) return null;
  return (
    <div key={result.table} className={styles.extras}>
      <Rank result={result} />
      <NameField
        labelAt="inside"
        placeholder={t("record.anonymous")}
        enterKeyHint="done"
        value={result.name ?? ""}
        onChange={(name) => results.set(result.table, { ...result, name: name || undefined })}
        // The finished name is also used for the next game.
        onDone={() => (result.name ? rememberName(result.name) : forgetName())}
      />
      {result.list === "my-words" && <MissedWordsButton />}
      {result.list === "own" && <ListLink />}
      {LIST_NAMES.some((name) => name === result.list) && (
        <ShareGame table={table} isPractice={result.practice === true} />
      )}
      <ShareResult result={result} view={table.view} />
    </div>
  );
}

/** An own list is passed on from its own page, as a link or as a lesson. */
function ListLink(): ReactNode {
  const t = useText();
  const id = useListInPlay()?.saved?.id;
  if (id === undefined) return null;
  return (
    <LinkButton href={`~${listPath(id)}`}>
      <Icon name="share" />
      {t("record.end.toList")}
    </LinkButton>
  );
}

/** After a board of missed words, the way to another while any are still missed. */
function MissedWordsButton(): ReactNode {
  const t = useText();
  const open = use(OpenDialog);
  if (!useObservable(savedWords).some(({ standing }) => standing === "missed")) return null;
  return (
    <Button aria-haspopup="dialog" onClick={() => open("myWords")}>
      <Icon name="again" />
      {t("record.end.missedWords")}
    </Button>
  );
}

function Rank({ result }: { readonly result: GameResult }): ReactNode {
  const t = useText();
  // Worked out once, since rereading a long record for each letter of a name would be slow.
  const [standing] = useState(() => rankOf(result, allResults()));
  const unranked = whyUnranked(result);
  if (unranked) return <p className={styles.rank}>{t(`record.end.${unranked}`)}</p>;
  if (!standing) return null;
  const beatsAll = standing.rank === 1 && standing.of > 1;
  return (
    <p className={styles.rank} data-best={beatsAll}>
      <b>{t("record.end.rank", standing)}</b> {t(beatsAll ? "record.end.best" : "record.end.among")}
    </p>
  );
}

interface SharedProps {
  readonly result: GameResult;
  readonly view: View;
}

/** Shares the result without spoiling the board, so even an own list's title is left out. */
function ShareResult({ result, view }: SharedProps): ReactNode {
  const t = useText();
  return (
    <SharedResult
      marks={[nameOfList(result.list, t), ...tagsOf(result, t)].join(" · ")}
      view={view}
      took={result.took}
      link={seedLink(view.variant)}
    />
  );
}
