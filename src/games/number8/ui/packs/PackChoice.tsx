import { type ReactNode, useEffect, useId, useState } from "react";
import { RadioTile } from "#web/controls/RadioTile.tsx";
import { useObservable } from "#web/observable.ts";
import { useSetting } from "#web/saved/setting.ts";
import { useText } from "../../text/text.ts";
import { standardArt } from "../../theme/art.ts";
import { PACK_SAMPLES } from "../../theme/pack-samples.ts";
import type { Pack } from "../../theme/packs.ts";
import { chosenPack, listPacks, packFellShort } from "./chosen-pack.ts";
import styles from "./PackChoice.module.css";

/** Which pictures this device shows. Nobody else at the table sees the choice. */
export function PackChoice(): ReactNode {
  const t = useText();
  const name = useId();
  const [chosenId, choose] = useSetting(chosenPack);
  const fellShort = useObservable(packFellShort);
  const [packs, setPacks] = useState<readonly Pack[]>([]);
  useEffect(() => void listPacks().then(setPacks), []);
  const chosen = packs.find(({ id }) => id === chosenId);

  return (
    <fieldset className={styles.packs}>
      <legend>{t("packs.title")}</legend>
      {[undefined, ...packs].map((pack) => (
        <RadioTile
          key={pack?.id ?? ""}
          name={name}
          checked={pack === chosen}
          onChange={() => choose(pack?.id)}
        >
          <Samples pack={pack} />
          {pack?.title ?? t("packs.standard")}
        </RadioTile>
      ))}
      {fellShort && <p role="status">{t("packs.fellShort")}</p>}
    </fieldset>
  );
}

function Samples({ pack }: { readonly pack: Pack | undefined }): ReactNode {
  return (
    <span className={styles.samples}>
      {PACK_SAMPLES.map((name) => (
        <img key={name} src={pack?.pictures.get(name) ?? standardArt(name)} alt="" />
      ))}
    </span>
  );
}
