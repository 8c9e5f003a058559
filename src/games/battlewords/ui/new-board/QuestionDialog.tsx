import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { HomeButton } from "#web/controls/HomeLink.tsx";
import { useText } from "../../text/text.ts";
import type { Asking } from "./useQuestion.ts";

interface Props extends Asking {
  /** With no board behind the dialog, there is nothing to go back to. */
  readonly hasBoard: boolean;
}

/** Not one of the extras, since it has to say when a download fails. */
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
