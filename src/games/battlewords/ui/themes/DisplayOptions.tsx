import type { ReactNode } from "react";
import { Toggle } from "#web/controls/Toggle.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { useText } from "../../text/text.ts";
import { largeCells, letterKeys, wrongGuessList } from "./display.ts";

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
  const t = useText();
  const [on, setOn] = useSetting(OPTIONS[name]);
  return (
    <Toggle
      label={t(`display.${name}.label`)}
      hint={t(`display.${name}.hint`)}
      checked={on}
      onChange={setOn}
    />
  );
}
