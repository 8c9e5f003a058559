import { type ReactNode, Suspense } from "react";
import { CrashBoundary } from "./CrashBoundary.tsx";
import { Loading } from "./Loading.tsx";
import { Notices } from "./Notices.tsx";

/** What surrounds every screen. */
export function Frame({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <>
      <CrashBoundary>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </CrashBoundary>
      <Notices />
    </>
  );
}
