import { type ComponentProps, type ReactNode, useEffect } from "react";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import { defineLazyWithText, useLoaded } from "#web/frame/lazy.tsx";
import { ClassRoutes } from "#web/groups/classes/ClassRoutes.tsx";
import type { PupilSession } from "#web/groups/classes/Gate.tsx";
import { label } from "../../label.ts";
import { ThemedPage } from "../page/ThemedPage.tsx";
import { loadText } from "./text/text.ts";

const deskPages = defineLazyWithText(() => import("./SignedIn.tsx"), loadText);

/** The pages under `/battlewords/class`. A pupil's own are fetched while they sign in. */
export function Routes(): ReactNode {
  useEffect(() => void deskPages.load().catch(() => {}), []);
  return (
    <ClassRoutes game={label.id} Page={SignInPage}>
      {(session) => <DeskPages session={session} />}
    </ClassRoutes>
  );
}

function SignInPage(props: ComponentProps<typeof ThemedPage>): ReactNode {
  return <ThemedPage {...props} hidesOrb />;
}

function DeskPages({ session }: { readonly session: PupilSession }): ReactNode {
  const loaded = useLoaded(deskPages);
  return loaded ? <loaded.SignedIn session={session} /> : <FirstPaint />;
}
