import { type ReactNode, useState } from "react";
import type { Pupil } from "#engine/api/class.ts";
import type { ProjectorView } from "../../../lessons/responses.ts";
import { Submarine } from "../../lessons/Submarine.tsx";
import { useText } from "../text/text.ts";
import styles from "./Voyage.module.css";

/** What lights up as the submarine passes, evenly spaced. Each is drawn on a 100-unit square. */
const SIGHTS = {
  jellyfish: {
    body: "M20 46a30 32 0 0 1 60 0q-8 8-15 2-7 7-15 1-8 6-15-1-7 6-15-2z",
    limbs: "M30 56q-7 10 0 18t0 18M44 58q-7 10 0 18t0 20M57 58q7 10 0 18t0 20M70 56q7 10 0 18t0 18",
    face: "M40 32v2m20-2v2M45 39q5 4 10 0",
  },
  whale: {
    body: "M4 66c0-20 14-30 32-30 24 0 30 24 42 22 4-1 5-6 4-11-7-2-11-7-11-14 7 0 11 2 14 6 3-4 7-6 13-6 0 8-3 12-8 14 3 26-14 43-50 43C18 90 4 82 4 66z",
    limbs: "M34 28V18m0 2q-3-9-12-7m12 7q3-9 12-7",
    face: "M26 58v2M8 70q14 9 30 2",
  },
  octopus: {
    body: "M26 40a24 28 0 0 1 48 0c0 10-3 16-6 22H32c-3-6-6-12-6-22z",
    limbs:
      "M34 60C28 76 10 80 8 66M42 62c0 20-10 32-20 28M50 62v30M58 62c0 20 10 32 20 28M66 60c6 16 24 20 26 6",
    face: "M41 40v2m18-2v2M45 50q5 4 10 0",
  },
  treasure: {
    body: "M10 56c0-18 8-26 20-26h40c12 0 20 8 20 26v36H10z",
    limbs: "M50 18V6M28 20l-6-9m50 9 6-9",
    face: "M12 58h76M28 32v58m44-58v58M45 54h10v14H45z",
  },
};

/** It spreads the fish evenly, as it does the seeds of a sunflower. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

interface Props {
  readonly progress: ProjectorView["progress"];
  readonly crew: readonly Pupil[];
  readonly isUnderWay: boolean;
}

/** The class's progress, as one submarine that every right word drives towards the treasure. */
export function Voyage({ progress: { right, total }, crew, isUnderWay }: Props): ReactNode {
  const t = useText();
  const share = total === 0 ? 0 : right / total;
  const gain = useGain(right);
  return (
    <div className={styles.voyage} style={{ "--share": share }}>
      <div className={styles.tally}>
        <p>
          <b key={right}>{right}</b> {t("projector.found", { count: right })}
        </p>
        <p>{t("projector.aboard", { count: crew.length })}</p>
      </div>
      <div
        role="progressbar"
        aria-label={t("projector.progress")}
        aria-valuenow={Math.floor(100 * share)}
        className={styles.sea}
      >
        <div className={styles.route} />
        {Object.entries(SIGHTS).map(([name, { body, limbs, face }], index, all) => (
          <svg
            key={name}
            aria-hidden="true"
            viewBox="0 0 100 100"
            data-reached={share >= (index + 1) / all.length}
            className={styles[name]}
            style={{ "--at": (index + 1) / all.length }}
          >
            <path className={styles.limbs} d={limbs} />
            <path d={body} />
            <path className={styles.face} d={face} />
          </svg>
        ))}
        <div className={styles.convoy}>
          <Shoal key={`shoal ${right}`} crew={crew} />
          <Submarine isUnderWay={isUnderWay} className={styles.submarine} />
          {gain > 0 && (
            <span key={right} aria-hidden="true" className={styles.gain}>
              {`+${gain}`}
            </span>
          )}
        </div>
      </div>
    </div>
  );
}

/** By how much `count` last changed. */
function useGain(count: number): number {
  const [last, setLast] = useState({ count, gain: 0 });
  if (last.count !== count) setLast({ count, gain: count - last.count });
  return last.gain;
}

/** A fish for each pupil. They have no names and swim together, so none is seen to be behind. */
function Shoal({ crew }: Pick<Props, "crew">): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="-150 -80 300 160" className={styles.shoal}>
      {crew.map(({ id }, index) => {
        const [distance, angle] = [Math.sqrt(index + 28), index * GOLDEN_ANGLE];
        const [x, y] = [15.5 * distance * Math.cos(angle), 9.5 * distance * Math.sin(angle)];
        return (
          <path key={id} transform={`translate(${x} ${y})`} d="M8 0Q2-7-5-1l-4-3v8l4-3q7 6 13-1z" />
        );
      })}
    </svg>
  );
}
