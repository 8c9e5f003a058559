import { type ReactNode, useEffect, useState } from "react";
import { useSearchParams } from "wouter";
import type { ClassSummary } from "#engine/api/class.ts";
import { freshId } from "#engine/random.ts";
import { accept } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { Select } from "#web/controls/Select.tsx";
import { TextField } from "#web/controls/TextField.tsx";
import { Loading } from "#web/frame/Loading.tsx";
import { useRequest } from "#web/state/useRequest.ts";
import type { LessonHeading } from "../../../lessons/lesson.ts";
import { LONGEST_TITLE } from "../../../words/own/own-list.ts";
import { classPath, NEW, TEACH_PATH } from "../../lessons/address.ts";
import { callLessons } from "../../lessons/api.ts";
import { changeList } from "../../own-lists/editing.ts";
import { ListMaker } from "../../own-lists/ListMaker.tsx";
import { useListShelf } from "../../own-lists/shelf.ts";
import { useOpenList } from "../../own-lists/useOpenList.ts";
import { Note } from "../../page/Note.tsx";
import { TeacherPage } from "../TeacherPage.tsx";
import { useText } from "../text/text.ts";
import { LessonForm } from "./LessonForm.tsx";
import styles from "./NewLessonPage.module.css";
import { nextList } from "./next-list.ts";
import { useTaughtClasses } from "./useTaughtClasses.ts";

/** Sets a lesson. The class and the list are kept in the address, so a reload keeps them. */
export function NewLessonPage(): ReactNode {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const { answer, refusal, send: refresh } = useTaughtClasses();
  const classes = answer?.ok ? answer.value : [];
  const asked = search.get("group");
  const chosen = asked ? classes.find(({ id }) => id === asked) : classes[0];

  function choose(part: "group" | "list", id: string): void {
    setSearch((before) => ({ ...Object.fromEntries(before), [part]: id }), { replace: true });
  }

  return (
    <TeacherPage
      title={t("start.lesson.title")}
      back={
        asked && chosen
          ? { path: classPath(chosen.id), label: t("lesson.toClass") }
          : { path: TEACH_PATH, label: t("start.title") }
      }
    >
      {refusal && (
        <Note role="alert">
          <p>{t.refusal(refusal)}</p>
          <Button onClick={refresh}>{t("start.retry")}</Button>
        </Note>
      )}
      {!answer && <Loading />}
      {answer?.ok && (
        <Choices classes={classes} chosen={chosen} list={search.get("list")} onChoose={choose} />
      )}
    </TeacherPage>
  );
}

interface ChoicesProps {
  readonly classes: readonly ClassSummary[];
  /** Absent for a new class. */
  readonly chosen?: ClassSummary;
  readonly list: string | null;
  readonly onChoose: (part: "group" | "list", id: string) => void;
}

function Choices({ classes, chosen, list, onChoose }: ChoicesProps): ReactNode {
  const t = useText();
  const shelf = useListShelf();
  const earlier = useEarlierLessons(chosen?.id);
  const [blank] = useState(freshId);
  const suggested = earlier && (nextList(shelf, earlier)?.id ?? blank);
  // The suggestion becomes a choice at once, or it would change as the list is typed.
  useEffect(() => {
    if (!list && suggested) onChoose("list", suggested);
  });
  if (!list) return <Loading />;

  return (
    <div className={styles.sides}>
      <section aria-label={t("start.lesson.list")} className={styles.words}>
        <div className={styles.choose}>
          {shelf.some(({ id }) => id !== list) && (
            <Select
              label={t("start.lesson.list")}
              options={[
                { value: NEW, label: t("start.lesson.newList") },
                ...shelf.map(({ id, title }) => ({ value: id, label: title })),
              ]}
              value={shelf.some(({ id }) => id === list) ? list : NEW}
              onChange={(id) => onChoose("list", id === NEW ? freshId() : id)}
            />
          )}
          <TitleField list={list} />
        </div>
        <ListMaker key={list} id={list} onWeeks={([first]) => onChoose("list", first ?? list)} />
      </section>
      <LessonForm list={list} group={chosen?.id} last={earlier?.[0]}>
        {classes.length > 0 && (
          <Select
            label={t("start.lesson.class")}
            options={[
              ...classes.map(({ id, name }) => ({ value: id, label: name })),
              { value: NEW, label: t("start.lesson.newClass") },
            ]}
            value={chosen?.id ?? NEW}
            onChange={(id) => onChoose("group", id)}
          />
        )}
      </LessonForm>
    </div>
  );
}

/** A lesson has its list's title. */
function TitleField({ list }: { readonly list: string }): ReactNode {
  const t = useText();
  const { saved, reading } = useOpenList(list);
  return (
    <TextField
      label={t("start.lesson.name")}
      labelAt="inside"
      value={saved.title}
      placeholder={reading.title ?? t("start.lesson.usualTitle", { now: Date.now() })}
      maxLength={LONGEST_TITLE}
      onChange={({ target }) => changeList(list, { title: target.value })}
    />
  );
}

/** Newest first, once they are known. They only set the defaults, so a failure counts as none. */
function useEarlierLessons(group: string | undefined): readonly LessonHeading[] | undefined {
  const { answer, send } = useRequest(
    async (id: string | undefined) => {
      const history = id === undefined ? undefined : await callLessons("history", { group: id });
      return accept(history?.ok ? history.value.lessons.map(({ lesson }) => lesson) : []);
    },
    { concurrent: true },
  );
  useEffect(() => void send(group), [send, group]);
  return answer?.ok ? answer.value : undefined;
}
