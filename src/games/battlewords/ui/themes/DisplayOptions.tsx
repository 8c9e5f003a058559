import type { ReactNode } from "react";
import { Toggle } from "#web/controls/Toggle.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { largeCells, letterKeys, wrongGuessList } from "./display.ts";
import { useDisplayText } from "./text.ts";

const OPTIONS = { wrongGuessList, largeCells, letterKeys };

export function DisplayOptions(): ReactNode {
  return (
    <>
      <Option name="wrongGuessList" />
      <Option name="largeCells" />
      <Option name="letterKeys" />
    </>
  );
}

function Option({ name }: { readonly name: keyof typeof OPTIONS }): ReactNode {
  const t = useDisplayText();
  const [on, setOn] = useSetting(OPTIONS[name]);
  return (
    <Toggle label={t(`${name}.label`)} hint={t(`${name}.hint`)} checked={on} onChange={setOn} />
  );
}
