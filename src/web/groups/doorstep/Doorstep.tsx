import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { PICTURES, type Picture, type Profile } from "#engine/api/group.ts";
import { freshSeed, Random } from "#engine/random.ts";
import { type Refusal, type Result, refuse } from "#engine/result.ts";
import { CodeBox } from "../../code/CodeBox.tsx";
import { Button } from "../../controls/Button.tsx";
import { isOutage } from "../../room/api.ts";
import { usePlayerName } from "../../saved/player-name.ts";
import { useRequest } from "../../state/useRequest.ts";
import { Portrait } from "../Portrait.tsx";
import { ProfileFields } from "../ProfileFields.tsx";
import { useText } from "../text/text.ts";
import { Refused, Wallpaper } from "../Wallpaper.tsx";
import styles from "./Doorstep.module.css";

interface Props {
  readonly title: string;
  readonly lead: string;
  /** Who shows in the door's window. */
  readonly picture?: Picture;
  readonly isKnocking?: boolean;
  /** Shown above the card. */
  readonly before?: ReactNode;
  readonly children?: ReactNode;
}

/** A page outside a family: its front door, over a card that says what to do. */
export function Doorstep({ title, lead, picture, isKnocking, before, children }: Props): ReactNode {
  return (
    <Wallpaper title={title}>
      {before}
      <div className={styles.card}>
        <div className={styles.porch}>
          <div className={styles.door} data-knocking={isKnocking}>
            {picture && <Portrait key={picture} picture={picture} />}
          </div>
          <p aria-live="polite">{lead}</p>
        </div>
        {children && <div className={styles.steps}>{children}</div>}
      </div>
    </Wallpaper>
  );
}

interface FormProps<Answer> extends Pick<Props, "title" | "lead" | "before"> {
  readonly button: string;
  readonly send: (profile: Profile) => Promise<Result<Answer>>;
  readonly onAccepted: (answer: Answer) => void;
  /** A field that comes before the newcomer's own. */
  readonly field?: ReactNode;
  /** Shown under the button. */
  readonly children?: ReactNode;
}

/** Asks a newcomer for their name and picture. */
export function NewcomerForm<Answer>(props: FormProps<Answer>): ReactNode {
  const { button, send, onAccepted, field, children, ...page } = props;
  // Drawn by chance, so that a family who all keep the first picture can still be told apart.
  const [suggested] = useState(() => new Random({ seed: freshSeed() }).pick(PICTURES));
  const usualName = usePlayerName();
  const [chosen, setChosen] = useState<Profile>();
  const profile = chosen ?? { name: usualName, picture: suggested };
  const request = useRequest(async () => (profile.name ? send(profile) : refuse("no-first-name")), {
    onAccepted,
  });
  return (
    <Doorstep {...page} picture={profile.picture}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void request.send();
        }}
      >
        {field}
        <ProfileFields value={profile} onChange={setChosen} />
        <Refused refusal={request.refusal} />
        <Button primary type="submit" aria-busy={request.pending}>
          {button}
        </Button>
      </form>
      {children}
    </Doorstep>
  );
}

/** Why a family's page, link or code did not open. After an outage its caller keeps trying. */
export function ShutDoor({
  title,
  refusal,
}: {
  readonly title?: string;
  readonly refusal: Refusal;
}): ReactNode {
  const t = useText();
  if (isOutage(refusal)) {
    return <Doorstep title={t("doorstep.unreached")} lead={t.refusal(refusal)} isKnocking />;
  }
  return (
    <Doorstep title={title ?? t("doorstep.shut")} lead={t.refusal(refusal)}>
      <CodeBox />
      <OtherDevice />
    </Doorstep>
  );
}

/** Joining again from a second device would make a second member. */
export function OtherDevice(): ReactNode {
  const t = useText();
  return (
    <Link href="~/link" className={styles.aside}>
      {t("doorstep.otherDevice")}
    </Link>
  );
}
