import { type ReactNode, useCallback, useRef, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { HomeButton } from "#web/controls/HomeLink.tsx";
import type { LinkRefusal } from "../../boards/seed-query.ts";
import { useText } from "../../text/text.ts";

type Question =
  | { readonly kind: "replace" | "uncrossed" | "download" }
  | { readonly kind: "short-list"; readonly title?: string }
  | { readonly kind: "bad-link"; readonly refusal: LinkRefusal };

export type Ask = (question: Question) => Promise<boolean>;

interface OpenQuestion {
  readonly question: Question;
  readonly answer: (yes: boolean) => void;
}

/** Asks one yes-or-no question at a time. If another is still open, it is answered with no. */
export function useQuestion(): { asking?: OpenQuestion; ask: Ask } {
  const [asking, setAsking] = useState<OpenQuestion>();
  const waiting = useRef<(yes: boolean) => void>(undefined);

  const ask = useCallback<Ask>(
    (question) =>
      new Promise((resolve) => {
        waiting.current?.(false);
        waiting.current = resolve;
        const answer = (yes: boolean): void => {
          setAsking(undefined);
          resolve(yes);
        };
        setAsking({ question, answer });
      }),
    [],
  );

  return { asking, ask };
}

interface Props extends OpenQuestion {
  /** With no board behind the dialog, there is nothing to go back to. */
  readonly hasBoard: boolean;
}

/** This is not among the extras, because it has to be there to report that a download failed. */
export function QuestionDialog({ question, answer, hasBoard }: Props): ReactNode {
  const t = useText();
  const { kind } = question;
  const declinable = kind !== "bad-link" && (hasBoard || kind === "uncrossed");
  const dismissible = declinable || kind === "bad-link";
  const decline = (): void => answer(false);
  return (
    <Dialog
      title={t(`menu.question.${kind}.title`)}
      onDismiss={dismissible ? decline : undefined}
      actions={
        <>
          {declinable && <Button onClick={decline}>{t(`menu.question.${kind}.no`)}</Button>}
          {!dismissible && <HomeButton />}
          <Button primary onClick={() => answer(true)}>
            {t(`menu.question.${kind}.yes`)}
          </Button>
        </>
      }
    >
      <p>
        {kind === "bad-link"
          ? t.refusal(question.refusal)
          : t(`menu.question.${kind}.body`, { ...question })}
      </p>
    </Dialog>
  );
}
