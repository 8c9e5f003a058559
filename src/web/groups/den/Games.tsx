import { type ReactNode, useId, useState } from "react";
import { useLocation } from "wouter";
import type { GroupGame, LineUp } from "#engine/api/group-view.ts";
import type { Seat } from "#engine/game.ts";
import { accept, type Refusal } from "#engine/result.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { type GameBox, useBoxWords } from "../../game-box.ts";
import { PaceChoice } from "../../room/pace/Pace.tsx";
import { useRequest } from "../../state/useRequest.ts";
import { useSharedText } from "../../text/text.ts";
import { Huddle, Portrait } from "../Portrait.tsx";
import { useText } from "../text/text.ts";
import { Refused } from "../Wallpaper.tsx";
import { type FamilyProps, findBox, findMember } from "./family.ts";
import styles from "./Games.module.css";

/** A shelf of the games that the family can play together, each one tap from its deal. */
export function Games({ family }: FamilyProps): ReactNode {
  const t = useText();
  const titleId = useId();
  const [, navigate] = useLocation();
  const [choosing, setChoosing] = useState<string>();
  const { send, answer, refusal, pending } = useRequest(
    async (game: string, lineUp: LineUp) => {
      const dealt = await family.ask<{ room: string; seat?: Seat }>("start", { game, ...lineUp });
      return dealt.ok ? accept({ ...dealt.value, game }) : dealt;
    },
    {
      onAccepted({ game, room, seat }): void {
        setChoosing(undefined);
        if (seat !== undefined) navigate(`~/${game}/${room}/${seat}`);
      },
    },
  );
  const boxes = family.games.flatMap((game) => {
    const box = findBox(family, game.id);
    return box ? { family, game, box, start: (lineUp: LineUp) => void send(game.id, lineUp) } : [];
  });
  if (boxes.length === 0) return null;
  const chosen = boxes.find(({ game }) => game.id === choosing);
  return (
    <section aria-labelledby={titleId} aria-busy={pending} className={styles.games}>
      <h2 id={titleId}>{t("den.games.title")}</h2>
      <ul>
        {boxes.map((props) => (
          <Box key={props.game.id} {...props} onChange={() => setChoosing(props.game.id)} />
        ))}
      </ul>
      <p role="status">{answer?.ok && answer.value.seat === undefined && t("den.games.dealt")}</p>
      {chosen ? (
        <LineUpDialog {...chosen} refusal={refusal} onClose={() => setChoosing(undefined)} />
      ) : (
        <Refused refusal={refusal} />
      )}
    </section>
  );
}

interface GameProps extends FamilyProps {
  readonly game: GroupGame;
  readonly box: GameBox;
  readonly start: (lineUp: LineUp) => void;
}

function Box({ family, game, box, start, onChange }: GameProps & { onChange(): void }): ReactNode {
  const t = useText();
  const shared = useSharedText();
  const { title } = useBoxWords(box);
  const { lineUp, seats } = game;
  const players = lineUp.members.flatMap((id) => findMember(family, id) ?? []);
  const names = players.map(({ name }) => name);
  return (
    <li className={styles.box} style={{ "--cardboard": box.colour }}>
      <img src={box.lid} alt="" width={480} height={360} />
      <h3>{title}</h3>
      {players.length < seats.fewest ? (
        <p>{t("den.games.needs", { count: seats.fewest })}</p>
      ) : (
        <>
          <button type="button" aria-haspopup="dialog" className={styles.who} onClick={onChange}>
            <span className="for-screen-readers">{t("den.games.change", { game: title })}</span>
            <Huddle pictures={players.map(({ picture }) => picture)} />
            <small>
              {shared(`room.pace.${lineUp.pace}.name`)}
              <Icon name="settings" />
            </small>
          </button>
          <Button
            primary
            aria-label={t("den.games.playLabel", { game: title, names })}
            onClick={() => start(lineUp)}
          >
            {t("den.games.play")}
          </Button>
        </>
      )}
    </li>
  );
}

interface DialogProps extends GameProps {
  readonly refusal?: Refusal;
  readonly onClose: () => void;
}

function LineUpDialog({ family, game, box, start, refusal, onClose }: DialogProps): ReactNode {
  const t = useText();
  const { title } = useBoxWords(box);
  const { fewest, most } = game.seats;
  const [picked, setPicked] = useState(game.lineUp.members);
  const [pace, setPace] = useState(game.lineUp.pace);
  const members = picked.filter((id) => findMember(family, id));

  /** At a full table the last one chosen makes way, so that changing opponent is one tap. */
  function toggle(id: string): void {
    const others = members.filter((each) => each !== id);
    setPicked(members.includes(id) ? others : [...others.slice(0, most - 1), id]);
  }

  return (
    <Dialog
      wide
      title={t("den.lineUp.title", { game: title })}
      onDismiss={onClose}
      actions={
        <Button primary disabled={members.length < fewest} onClick={() => start({ members, pace })}>
          {t("den.lineUp.start")}
        </Button>
      }
    >
      <Refused refusal={refusal} />
      <fieldset className={styles.players}>
        <legend>{t(`den.lineUp.${fewest === most ? "exactly" : "between"}`, game.seats)}</legend>
        {family.members.map(({ id, name, picture }) => (
          <label key={id}>
            <input type="checkbox" checked={members.includes(id)} onChange={() => toggle(id)} />
            <Portrait picture={picture} />
            <Icon name="check" strokeWidth={3.4} />
            <bdi translate="no">{name}</bdi>
          </label>
        ))}
      </fieldset>
      <PaceChoice value={pace} onChange={setPace} />
    </Dialog>
  );
}
