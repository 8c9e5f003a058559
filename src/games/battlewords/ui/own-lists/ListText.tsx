import { type ClipboardEvent, type ReactNode, useId, useRef, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Confirm } from "#web/controls/Confirm.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useText } from "../../text/text.ts";
import { faultOf } from "../../words/own/read-list.ts";
import { Note } from "../page/Note.tsx";
import styles from "./ListText.module.css";
import { isLong, type SavedList } from "./saved-lists.ts";
import { type FileFault, readFile, useFileDrop } from "./upload.ts";

/** How much of a long list shows until its author asks to edit it. */
const EXCERPT = 1000;

interface Props {
  readonly text: string;
  readonly onChange: (change: Partial<SavedList>) => void;
}

/** Where a list is typed, pasted, uploaded or dropped. What is refused changes nothing. */
export function ListText({ text, onChange }: Props): ReactNode {
  const t = useText();
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const [fault, setFault] = useState<FileFault>();
  const [waiting, setWaiting] = useState<{ name: string; text: string }>();
  const [unfolded, setUnfolded] = useState(false);
  const hovering = useFileDrop(upload);
  const folded = isLong(text) && !unfolded;

  function write(written: string): void {
    const found = faultOf(written);
    setFault(found);
    if (!found) onChange({ text: written });
  }

  /** A long paste is intercepted, because laying it out in the box would hold up the page. */
  function paste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData.getData("text/plain");
    if (folded || !isLong(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    write(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }

  async function upload(file: File): Promise<void> {
    const result = await readFile(file);
    setFault(result.ok ? undefined : result.refusal.code);
    if (!result.ok) return;
    if (text.trim()) setWaiting({ name: file.name, text: result.value });
    else replace(result.value);
  }

  function replace(uploaded: string): void {
    setWaiting(undefined);
    setUnfolded(false);
    onChange({ text: uploaded, answers: {} });
  }

  function unfold(): void {
    box.current?.focus();
    setUnfolded(true);
  }

  return (
    <div className={styles.text}>
      <div className={styles.top}>
        <label htmlFor={id}>{t("ownLists.text.label")}</label>
        <Button onClick={() => picker.current?.click()}>
          <Icon name="share" />
          {t("ownLists.text.upload")}
        </Button>
        <input
          hidden
          ref={picker}
          type="file"
          aria-label={t("ownLists.text.upload")}
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) void upload(file);
            // Otherwise, choosing the same file again after correcting it would do nothing.
            target.value = "";
          }}
        />
      </div>
      {fault && <Note role="alert">{t(`ownLists.fault.${fault}`)}</Note>}
      <div className={styles.box}>
        <textarea
          id={id}
          ref={box}
          value={folded ? text.slice(0, EXCERPT) : text}
          readOnly={folded}
          // An empty box has only its example to translate.
          translate={text ? "no" : undefined}
          placeholder={t("ownLists.text.example")}
          autoCapitalize="none"
          onPaste={paste}
          onChange={({ target }) => write(target.value)}
        />
        {hovering && <p className={styles.drop}>{t("ownLists.text.drop")}</p>}
      </div>
      {folded && (
        <div className={styles.top}>
          <small>{t("ownLists.text.long")}</small>
          <Button onClick={unfold}>{t("ownLists.text.unfold")}</Button>
        </div>
      )}
      {waiting && (
        <Confirm
          title={t("ownLists.text.sure")}
          body={t("ownLists.text.replaces", { name: waiting.name })}
          confirm={t("ownLists.text.replace")}
          onConfirm={() => replace(waiting.text)}
          onCancel={() => setWaiting(undefined)}
        />
      )}
    </div>
  );
}
