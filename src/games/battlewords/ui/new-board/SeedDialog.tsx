import { type FormEvent, type ReactNode, useId, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { ShareLink } from "#web/share/Share.tsx";
import { chosenSeed, LONGEST_SEED } from "../../boards/seed.ts";
import { useText } from "../../text/text.ts";
import type { DialogProps } from "../menu/useDialogs.ts";
import styles from "./SeedDialog.module.css";
import { seedLink } from "./seed-link.ts";
import { useNextRules } from "./settings.ts";
import { useNewBoard } from "./useNewBoard.ts";

export function SeedDialog({ view, onClose }: DialogProps): ReactNode {
  const t = useText();
  const link = seedLink(view.variant);
  return (
    <Dialog title={t("menu.item.seed.name")} onDismiss={onClose} className={styles.dialog}>
      <SeedForm />
      <section className={styles.board}>
        <h3>{t("seed.board.title")}</h3>
        {link ? (
          <>
            <p translate="no" className={styles.seed}>
              {view.variant.seed?.text}
            </p>
            <p className={styles.note}>{t("seed.board.share")}</p>
            <ShareLink url={link} title={t("seed.board.invite")} />
          </>
        ) : (
          <p className={styles.note}>{t("seed.board.none")}</p>
        )}
      </section>
    </Dialog>
  );
}

function SeedForm(): ReactNode {
  const t = useText();
  const id = useId();
  const start = useNewBoard();
  const rules = useNextRules();
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<"empty" | "long">();

  function submit(event: FormEvent): void {
    event.preventDefault();
    const seed = chosenSeed(typed);
    if (seed.text === "") setFault("empty");
    else if (seed.text.length > LONGEST_SEED) setFault("long");
    else void start({ kind: "seed", variant: { ...rules, seed } });
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <label htmlFor={id}>{t("seed.field")}</label>
      <input
        id={id}
        value={typed}
        placeholder={t("seed.example")}
        aria-describedby={`${id}-hint`}
        aria-invalid={fault !== undefined}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        onChange={(event) => {
          setTyped(event.target.value);
          setFault(undefined);
        }}
      />
      <Button primary type="submit">
        {t("seed.play")}
      </Button>
      {fault && <p role="alert">{t(`seed.${fault}`, { most: LONGEST_SEED })}</p>}
      <p id={`${id}-hint`} className={styles.note}>
        {t(rules.crossword ? "seed.hint.crossword" : "seed.hint.plain", {
          list: t(`menu.list.${rules.list}`),
          spacer: rules.spacer,
        })}
      </p>
    </form>
  );
}
