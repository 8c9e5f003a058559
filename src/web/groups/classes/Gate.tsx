import { type ReactNode, useCallback, useRef, useState } from "react";
import type { GateView, Pupil } from "#engine/api/class.ts";
import { SECOND } from "#engine/durations.ts";
import { accept, type Result } from "#engine/result.ts";
import { usePolled } from "../../state/usePolled.ts";
import { callClass } from "./api.ts";
import { NoWayIn, Waiting } from "./Screen.tsx";
import { signOut, useIsPutAway, useIsReload, useSessionKey, useStay } from "./session.ts";
import { Arrival, type Arrived } from "./sign-in/Arrival.tsx";
import { SignIn } from "./sign-in/SignIn.tsx";

const ASK_EVERY = { names: 4 * SECOND, "signed-in": 30 * SECOND };

/** What a game's pages are given while a pupil is signed in. */
export interface PupilSession {
  readonly group: string;
  readonly className: string;
  readonly pupil: Pupil;
  /** If it is accepted the pupil's pages are gone, in every tab. If not, they are still signed in. */
  readonly nextPupil: () => Promise<Result<unknown>>;
  /** Call it when a route refuses with `not-a-pupil`, so that the names are shown again. */
  readonly recheck: () => Promise<void>;
}

interface Props {
  readonly group: string;
  readonly children: (session: PupilSession) => ReactNode;
}

/** Asks who is at the device, and then shows that pupil's pages. */
export function Gate(props: Props): ReactNode {
  return useIsPutAway() ? null : <Visit {...props} />;
}

/** Only a reload goes on as the pupil who was signed in. */
function Visit(props: Props): ReactNode {
  const [arrived, setArrived] = useState<Arrived | undefined>(useIsReload() ? {} : undefined);
  if (arrived) return <Sessions {...props} {...arrived} />;
  return <Arrival group={props.group} onArrived={setArrived} />;
}

function Sessions({ expected, found, ...props }: Props & Arrived): ReactNode {
  const key = useSessionKey(props.group);
  return <Session key={key} {...props} {...(key === 0 && { expected, found })} />;
}

function Session({ group, expected, found, children }: Props & Arrived): ReactNode {
  const [stage, setStage] = useState<GateView["stage"]>("names");
  const unused = useRef(found);
  async function readGate(): Promise<Result<GateView>> {
    const known = unused.current;
    unused.current = undefined;
    return known ? accept(known) : callClass<GateView>("gate", { group });
  }
  const { current, refresh } = usePolled(readGate, ASK_EVERY[stage]);
  // "Next pupil" starts a new session, so within one a pupil is only ever signed out by the server.
  const [hadPupil, setHadPupil] = useState(false);
  if (stage === "signed-in" && !hadPupil) setHadPupil(true);
  const nextPupil = useCallback(() => signOut(group), [group]);
  if (!current) return <Waiting />;
  if (!current.ok) {
    const isGone = hadPupil && current.refusal.code === "not-let-in";
    return <NoWayIn refusal={isGone ? { code: "class-gone" } : current.refusal} />;
  }
  const view = current.value;
  if (view.stage !== stage) setStage(view.stage);
  if (view.stage === "names") {
    return (
      <SignIn
        group={group}
        view={view}
        expected={expected}
        wasSignedOut={hadPupil}
        refresh={refresh}
      />
    );
  }
  const { className, pupil } = view;
  return (
    <SignedIn key={pupil.id} group={group}>
      {children({ group, className, pupil, nextPupil, recheck: refresh })}
    </SignedIn>
  );
}

function SignedIn(props: { readonly group: string; readonly children: ReactNode }): ReactNode {
  useStay(props.group);
  return props.children;
}
