import clsx from "clsx";
import type { ReactNode } from "react";
import { Icon } from "../controls/Icon.tsx";
import { Toggle } from "../controls/Toggle.tsx";
import { useRequest } from "../state/useRequest.ts";
import { useLanguage } from "../text/language.ts";
import { useSharedText } from "../text/text.ts";
import styles from "./PushOffer.module.css";
import { type PushObstacle, turnPushOff, turnPushOn, usePushState } from "./push.ts";

const BELL = "M4.5 17h15l-2-3v-4a5.5 5.5 0 0 0-11 0v4zM10 20.3h4";
const RINGING = `${BELL}M2.7 8.5A9 9 0 0 1 5 4.2M21.3 8.5A9 9 0 0 0 19 4.2`;
const SILENCED = `${BELL}M4 3.5 20.5 20`;

interface Props {
  readonly className?: string;
}

/** "Tell me when it's my turn", for wherever a player is about to wait for others. */
export function PushOffer({ className }: Props): ReactNode {
  return <PushControl look="button" className={className} />;
}

/** The same choice as a switch, for Settings. */
export function PushSetting(): ReactNode {
  return <PushControl look="switch" />;
}

type ControlProps = Props & { readonly look: "button" | "switch" };

function PushControl(props: ControlProps): ReactNode {
  return import.meta.env.IS_STATIC_SITE ? null : <ServedControl {...props} />;
}

function ServedControl({ look, className }: ControlProps): ReactNode {
  const t = useSharedText();
  const language = useLanguage();
  const state = usePushState();
  const { pending, refusal, send } = useRequest((wanted: boolean) =>
    wanted ? turnPushOn(language) : turnPushOff(),
  );
  if (state.kind === "unavailable") {
    return (
      <Obstacle why={state.obstacle} followsTap={refusal !== undefined} className={className} />
    );
  }

  const isOn = state.kind === "on";
  const isBusy = pending || state.kind === "checking";
  const hint = t(isBusy ? "push.busy" : `push.${isOn ? "on" : "off"}`);
  return (
    <div className={clsx(styles.control, className)}>
      {look === "switch" ? (
        <Toggle label={t("push.label")} hint={hint} checked={isOn} onChange={send} />
      ) : (
        <button
          type="button"
          className={styles.offer}
          aria-pressed={isOn}
          aria-busy={isBusy}
          onClick={() => send(!isOn)}
        >
          <Icon path={isOn ? RINGING : BELL} size="1.7em" strokeWidth={2} className={styles.bell} />
          <span>
            <b>{t("push.label")}</b> <small>{hint}</small>
          </span>
          {isOn && <Icon name="check" strokeWidth={3} />}
        </button>
      )}
      {refusal && <p role="alert">{t.refusal(refusal)}</p>}
    </div>
  );
}

interface ObstacleProps extends Props {
  readonly why: PushObstacle;
  /** It has replaced the control that had the focus, since the player chose "Block". */
  readonly followsTap: boolean;
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

function Obstacle({ why, followsTap, className }: ObstacleProps): ReactNode {
  const t = useSharedText();
  return (
    <p
      ref={followsTap ? takeFocus : undefined}
      tabIndex={-1}
      className={clsx(styles.obstacle, className)}
    >
      <Icon path={SILENCED} size="1.6em" strokeWidth={2} />
      <span>
        {t(`push.obstacle.${why}`)}{" "}
        {why === "framed" && (
          <a href={location.href} target="_blank" rel="noopener">
            {t("push.ownTab")}
          </a>
        )}
      </span>
    </p>
  );
}
