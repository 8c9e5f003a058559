import { type ReactNode, useEffect, useState } from "react";
import { withLanguage } from "#engine/language.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { download, localDecimalMark } from "#web/share/download.ts";
import { QrCode, ShareLink } from "#web/share/Share.tsx";
import { useRequest } from "#web/state/useRequest.ts";
import { useLanguage } from "#web/text/language.ts";
import type { Challenge } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { challengeLink } from "../contest/address.ts";
import { callContestApi } from "../contest/api.ts";
import { listChallenge } from "../contest/known-challenges.ts";
import { RefusalNote } from "../page/Note.tsx";
import { PageHeader, SoloLink } from "../page/PageHeader.tsx";
import { useVariantTags, VariantTags } from "../page/VariantTags.tsx";
import styles from "./Classroom.module.css";
import { ChallengeLeaderboard } from "./dialogs.tsx";

interface Props {
  readonly challenge: Challenge;
  readonly onPlay: () => void;
}

/** The teacher's page. It shows no word, so it can go on the projector. */
export function Classroom({ challenge, onPlay }: Props): ReactNode {
  const t = useText();
  const language = useLanguage();
  const [isEnlarged, setIsEnlarged] = useState(false);
  const { id, variant } = challenge;
  const tags = useVariantTags({ ...variant, title: t("challenge.id", { id }) });
  const link = challengeLink(challenge);
  const title = variant.title || t("challenge.class.title");
  useEffect(() => listChallenge(challenge, "teacher"), [challenge]);

  const {
    refusal,
    pending,
    send: exportCsv,
  } = useRequest(
    () => callContestApi("export", { id, language, decimalMark: localDecimalMark() }),
    {
      onAccepted: ({ csv }) =>
        download(`battlewords-${id}.csv`, new Blob([csv], { type: "text/csv" })),
    },
  );

  return (
    <div className={styles.classroom}>
      <PageHeader link={<SoloLink />} title={title}>
        <VariantTags tags={tags} />
      </PageHeader>
      <section className={styles.invite}>
        <h2>{t("challenge.class.join")}</h2>
        <ShareLink url={withLanguage(language, link)} title={title} />
        <Button aria-haspopup="dialog" onClick={() => setIsEnlarged(true)}>
          <Icon name="enlarge" />
          {t("challenge.class.enlarge")}
        </Button>
      </section>
      <div className={styles.results}>
        <h2>{t("challenge.class.results")}</h2>
        <ChallengeLeaderboard challenge={challenge} />
        <div className={styles.tools}>
          <Button primary aria-busy={pending} onClick={exportCsv}>
            <Icon name="download" />
            {t("challenge.class.csv")}
          </Button>
          <Button onClick={onPlay}>{t("challenge.class.play")}</Button>
        </div>
        <RefusalNote refusal={refusal} />
        <p>{t("challenge.class.again")}</p>
      </div>
      {isEnlarged && (
        <Dialog title={title} className={styles.projector} onDismiss={() => setIsEnlarged(false)}>
          <QrCode url={link} />
          <p translate="no">{link.replace(/^https?:\/\//, "")}</p>
        </Dialog>
      )}
    </div>
  );
}
