import { type ReactNode, useRef, useState } from "react";
import type { ClassView, Pupil } from "#engine/api/class.ts";
import { accept } from "#engine/result.ts";
import { Announcement } from "#web/controls/Announcement.tsx";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { ScrollCue } from "#web/controls/ScrollCue.tsx";
import { useKeptFocus } from "#web/frame/focus.ts";
import { changeClass } from "#web/groups/classes/api.ts";
import { Roster } from "#web/groups/classes/Roster.tsx";
import { useRequest } from "#web/state/useRequest.ts";
import type { LessonHeading } from "../../../lessons/lesson.ts";
import type { PupilReport, Report } from "../../../lessons/responses.ts";
import { Submarine } from "../../lessons/Submarine.tsx";
import { Note } from "../../page/Note.tsx";
import { Spellings, Word } from "../Marks.tsx";
import { Panel } from "../TeacherPage.tsx";
import { useText } from "../text/text.ts";
import styles from "./Attendance.module.css";

type Status = PupilReport["status"];

interface Props {
  readonly report: Report;
  readonly view?: ClassView;
}

/** Who is in, who has not come and who is done. Whoever most needs the teacher comes first. */
export function Attendance({ report, view }: Props): ReactNode {
  const t = useText();
  const groups = useRef<HTMLDivElement>(null);
  const { pupils, lesson } = report;
  const isOpen = lesson.phase.kind !== "ended";
  const isLive = lesson.schedule.kind === "live";
  const having = (...statuses: Status[]): PupilReport[] =>
    pupils.filter(({ status }) => statuses.includes(status));
  const count = pupils.length - having("absent").length;
  const total = pupils.length;
  // Homework is done after joining has closed, when a pupil who is not on the roster cannot sign in.
  const needsNames = !isLive && total === 0;
  return (
    <Panel
      title={t("lesson.who.title")}
      className={styles.panel}
      aside={
        total > 0 && <b>{t(`lesson.who.${isOpen && isLive ? "in" : "came"}`, { count, total })}</b>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={groups} tabIndex={0} className={styles.groups} {...useKeptFocus()}>
        {isOpen && view && <LockedOut view={view} />}
        <Group
          kind="stuck"
          pupils={having("stuck")}
          detail={(pupil) => <StuckOn report={report} pupil={pupil} />}
        />
        <Group kind="waiting" pupils={having("waiting")} />
        <Group kind={absenceIn(lesson)} pupils={having("absent")} />
        <Group kind="done" pupils={having("done")} />
        <Group
          kind={isOpen ? (isLive ? "playing" : "started") : "unfinished"}
          pupils={having("playing")}
        />
        {isOpen && total === 0 && <Submarine className={styles.submarine} />}
        {isOpen && count === 0 && <p>{t(`lesson.who.${needsNames ? "addFirst" : "nobody"}`)}</p>}
        {!isOpen && total === 0 && <p>{t("lesson.who.noPupils")}</p>}
        {isOpen && view && <RosterButton view={view} isNeeded={needsNames} />}
      </div>
      <ScrollCue area={groups} />
    </Panel>
  );
}

type Absence = "absent" | "notStarted" | "neverCame";

function absenceIn({ schedule, phase }: LessonHeading): Absence {
  if (phase.kind === "ended") return "neverCame";
  return schedule.kind === "live" ? "absent" : "notStarted";
}

interface GroupProps<Member> {
  readonly kind: Status | Absence | "locked" | "started" | "unfinished";
  readonly pupils: readonly Member[];
  /** Puts each pupil on a line of their own, with this after the name. */
  readonly detail?: (pupil: Member) => ReactNode;
}

function Group<Member extends Pupil>({ kind, pupils, detail }: GroupProps<Member>): ReactNode {
  const t = useText();
  if (pupils.length === 0) return null;
  const title = t(`lesson.status.${kind}`);
  return (
    <div className={styles.group} data-kind={kind}>
      <h3>
        {title} <b>{pupils.length}</b>
      </h3>
      <ul aria-label={title} className={detail ? styles.lines : styles.names}>
        {pupils.map((pupil) => (
          <li key={pupil.id}>
            <bdi translate="no">{pupil.name}</bdi> {detail?.(pupil)}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The pupils and devices that wrong pictures have locked out, and the ways to let them in. */
function LockedOut({ view }: { readonly view: ClassView }): ReactNode {
  const t = useText();
  const group = view.id;
  const locked = view.pupils.filter(({ isLockedOut }) => isLockedOut);
  const unlock = useRequest((pupil?: string) => changeClass("unlock", { group, pupil }));
  const reset = useRequest(async ({ id, name }: Pupil) => {
    const answer = await changeClass("reset-pictures", { group, pupil: id });
    return answer.ok ? accept({ id, name }) : answer;
  });
  const wasReset = reset.answer?.ok ? reset.answer.value : undefined;
  const isChoosing = view.pupils.some(({ id, hasPictures }) => id === wasReset?.id && !hasPictures);
  const refusal = unlock.refusal ?? reset.refusal;
  return (
    <>
      <Announcement>
        {locked.length > 0 && t("lesson.locked.names", { names: locked.map(({ name }) => name) })}
      </Announcement>
      <Group
        kind="locked"
        pupils={locked}
        detail={({ id, name }) => (
          <span className={styles.buttons}>
            <Button
              aria-label={t("lesson.locked.unlockNamed", { name })}
              onClick={() => unlock.send(id)}
            >
              {t("lesson.locked.unlock")}
            </Button>
            <Button
              aria-label={t("lesson.locked.resetNamed", { name })}
              onClick={() => reset.send({ id, name })}
            >
              {t("lesson.locked.reset")}
            </Button>
          </span>
        )}
      />
      {isChoosing && <p role="alert">{t("lesson.locked.wasReset", wasReset)}</p>}
      {view.lockedDevices > 0 && (
        <Button onClick={() => unlock.send()}>
          {t("lesson.locked.devices", { count: view.lockedDevices })}
        </Button>
      )}
      {refusal && <Note role="alert">{t.refusal(refusal)}</Note>}
    </>
  );
}

interface RosterProps {
  readonly view: ClassView;
  /** Adding names is the teacher's next step. */
  readonly isNeeded: boolean;
}

/** For a name that is missing, or pictures that are forgotten, without leaving the lesson. */
function RosterButton({ view, isNeeded }: RosterProps): ReactNode {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        primary={isNeeded}
        aria-haspopup="dialog"
        data-focus-fallback
        onClick={() => setIsOpen(true)}
      >
        {t("lesson.who.roster")}
      </Button>
      {isOpen && (
        <Dialog
          title={t("lesson.who.roster")}
          className={styles.roster}
          onDismiss={() => setIsOpen(false)}
        >
          <Roster view={view} />
        </Dialog>
      )}
    </>
  );
}

function StuckOn({ report, pupil }: { report: Report; pupil: PupilReport }): ReactNode {
  const t = useText();
  const { workingOn = -1, results } = pupil;
  const word = report.words[workingOn];
  if (!word) return null;
  return (
    <span className={styles.stuckOn}>
      {t("lesson.who.on")} <Word entry={word.entry} />{" "}
      <Spellings wrong={results[workingOn]?.wrong.slice(-2) ?? []} />
    </span>
  );
}
