import type { Arrival, BuiltFiles, Need, Visit } from "#web/arrival/arrival.ts";
import { firstClassRequest } from "#web/groups/classes/first-request.ts";
import classText from "#web/groups/classes/text/en.json?preload";
import { apiRequest } from "#web/room/api-request.ts";
import { peekSetting } from "#web/saved/peek.ts";
import text from "../text/en.json?preload";
import classic from "../words/classic.txt?preload";
import { FIRST_LIST } from "../words/first-list.ts";
import fourthGrade from "../words/fourth_grade.txt?preload";
import french from "../words/french.txt?preload";
import type { ListName } from "../words/lists.ts";
import { LINK_KEY } from "../words/own/link-key.ts";
import spanish from "../words/spanish.txt?preload";
import wordlist from "../words/wordlist.txt?preload";
import play from "./BattleWords.tsx?preload";
import { CHALLENGE_QUERY } from "./contest/address.ts";
import { challengeRequest, dailyRequest } from "./contest/early-requests.ts";
import { paint } from "./first-paint/paint.ts";
import listsPages from "./own-lists/Routes.tsx?preload";
import listsText from "./own-lists/text/en.json?preload";
import pupilPages from "./pupil/Routes.tsx?preload";
import deskPages from "./pupil/SignedIn.tsx?preload";
import pupilText from "./pupil/text/en.json?preload";
import received from "./received.ts?preload";
import teacherPages from "./teacher/Routes.tsx?preload";
import teachPage from "./teacher/start/TeachPage.tsx?preload";
import teacherText from "./teacher/text/en.json?preload";

const LISTS: Readonly<Record<ListName, BuiltFiles>> = {
  classic,
  fourth_grade: fourthGrade,
  wordlist,
  spanish,
  french,
};

export const arrival: Arrival = {
  query: CHALLENGE_QUERY,
  paint,
  needs: (visit) => [play, text, ...needsOfPage(visit)],
};

function needsOfPage(visit: Visit): (Need | undefined)[] {
  const [page, ...rest] = visit.path.split("/").slice(1);
  switch (page) {
    case "":
      return [needOfBoard(visit)];
    case "daily":
      return [dailyRequest(rest[0])];
    case "lists":
      return [listsPages, listsText];
    case "teach":
      if (rest.length > 0) return [teacherPages, teacherText, classText, listsText];
      return [teachPage, teacherText, apiRequest("player", "overview", {})];
    case "class": {
      // A reload of a class's own address goes straight back to the pupil's desk or board.
      const own = rest.length === 1 ? [deskPages, pupilText] : [];
      return [pupilPages, classText, firstClassRequest(rest), ...own];
    }
    default:
      return [];
  }
}

function needOfBoard({ query, language }: Visit): Need | undefined {
  const challenge = query.get(CHALLENGE_QUERY);
  if (challenge !== null) return challengeRequest(challenge);
  if (location.hash.startsWith(LINK_KEY)) return received;
  // A seed's link names its list unless that is the classic one, whatever the player's language.
  const linked = query.has("seed") ? (query.get("list") ?? "classic") : undefined;
  const chosen = peekSetting("battlewords:variant") as { list?: ListName } | undefined;
  const list = linked ?? chosen?.list ?? FIRST_LIST[language];
  return new Map(Object.entries(LISTS)).get(list);
}
