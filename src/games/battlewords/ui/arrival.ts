import type { Arrival, BuiltFiles, Need, Visit } from "#web/arrival/arrival.ts";
import font from "#web/fonts/oxanium.woff2?preload";
import classText from "#web/groups/classes/text/en.json?preload";
import { peekSetting } from "#web/saved/peek.ts";
import text from "../text/en.json?preload";
import classic from "../words/classic.txt?preload";
import { FIRST_LIST } from "../words/first-list.ts";
import fourthGrade from "../words/fourth_grade.txt?preload";
import french from "../words/french.txt?preload";
import type { ListName } from "../words/lists.ts";
import spanish from "../words/spanish.txt?preload";
import wordlist from "../words/wordlist.txt?preload";
import play from "./BattleWords.tsx?preload";
import { CHALLENGE_QUERY } from "./contest/address.ts";
import { paint } from "./first-paint/paint.ts";
import listsPages from "./own-lists/Routes.tsx?preload";
import listsText from "./own-lists/text/en.json?preload";
import pupilPages from "./pupil/Routes.tsx?preload";
import pupilText from "./pupil/text/en.json?preload";
import teacherPages from "./teacher/Routes.tsx?preload";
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
  needs: (visit) => [play, text, ...needsOfPage(visit), font],
};

function needsOfPage({ path, query, language }: Visit): (Need | undefined)[] {
  switch (path.split("/")[1]) {
    case "": {
      if (query.has(CHALLENGE_QUERY)) return [];
      const chosen = peekSetting("battlewords:variant") as { list?: ListName } | undefined;
      return [LISTS[chosen?.list ?? FIRST_LIST[language]]];
    }
    case "lists":
      return [listsPages, listsText];
    case "teach":
      return [teacherPages, teacherText, classText, listsText];
    case "class":
      return [pupilPages, pupilText, classText];
    default:
      return [];
  }
}
