import { type ReactNode, useId } from "react";
import { PICTURES, type Profile } from "#engine/api/group.ts";
import { NameField } from "../controls/NameField.tsx";
import { RadioTile } from "../controls/RadioTile.tsx";
import { Portrait } from "./Portrait.tsx";
import styles from "./ProfileFields.module.css";
import { useText } from "./text/text.ts";

interface Props {
  readonly value: Profile;
  readonly onChange: (profile: Profile) => void;
}

/** Takes a first name and a picture. */
export function ProfileFields({ value, onChange }: Props): ReactNode {
  const t = useText();
  const group = useId();
  return (
    <>
      <NameField
        labelAt="inside"
        placeholder={t("doorstep.firstName")}
        value={value.name}
        onChange={(name) => onChange({ ...value, name })}
      />
      <fieldset className={styles.pictures}>
        <legend className="for-screen-readers">{t("picture.legend")}</legend>
        {PICTURES.map((picture) => (
          <RadioTile
            key={picture}
            name={group}
            checked={picture === value.picture}
            onChange={() => onChange({ ...value, picture })}
          >
            <Portrait picture={picture} alt={t(`picture.${picture}`)} />
          </RadioTile>
        ))}
      </fieldset>
    </>
  );
}
