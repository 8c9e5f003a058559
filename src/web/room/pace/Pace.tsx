import clsx from "clsx";
import { type ReactNode, useId } from "react";
import { PACES, type Pace } from "#engine/room/record.ts";
import { Icon } from "../../controls/Icon.tsx";
import { RadioTile } from "../../controls/RadioTile.tsx";
import { useSharedText } from "../../text/text.ts";
import styles from "./Pace.module.css";

/** A lightning bolt and a steaming mug. */
export const PACE_ICONS: Record<Pace, string> = {
  live: "M13.5 3 5.5 13.5H11L10.5 21l8-10.5H13z",
  relaxed:
    "M4.5 10.5h12v5a4.5 4.5 0 0 1-4.5 4.5H9a4.5 4.5 0 0 1-4.5-4.5zM16.5 12H18a2.5 2.5 0 0 1 0 5h-1.8M8.5 3.5c-1.3 1.3 1.3 2.2 0 3.5M12.5 3.5c-1.3 1.3 1.3 2.2 0 3.5",
};

interface ChoiceProps {
  readonly value: Pace;
  readonly onChange: (pace: Pace) => void;
  /** As in `RoomTheme`. */
  readonly className?: string;
}

/** Where a host chooses between Live and Relaxed. */
export function PaceChoice({ value, onChange, className }: ChoiceProps): ReactNode {
  const t = useSharedText();
  const group = useId();
  return (
    <fieldset className={clsx(styles.choice, className)}>
      <legend className="for-screen-readers">{t("room.pace.label")}</legend>
      {PACES.map((pace) => (
        <RadioTile key={pace} name={group} checked={pace === value} onChange={() => onChange(pace)}>
          <b>
            <Icon path={PACE_ICONS[pace]} strokeWidth={2.2} />
            {t(`room.pace.${pace}.name`)}
          </b>{" "}
          <small>{t(`room.pace.${pace}.hint`)}</small>
        </RadioTile>
      ))}
    </fieldset>
  );
}

interface TagProps {
  /** A snapshot's or an invitation's. */
  readonly pace?: Pace;
  readonly className?: string;
}

/** Tells the people in a lobby, and whoever is invited to it, what the host chose. */
export function PaceTag({ pace = "live", className }: TagProps): ReactNode {
  const t = useSharedText();
  return (
    <span className={clsx(styles.tag, className)}>
      <Icon path={PACE_ICONS[pace]} strokeWidth={2.2} />
      {t(`room.pace.${pace}.tag`)}
    </span>
  );
}
