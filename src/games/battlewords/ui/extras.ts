// All that a game is played without. It is downloaded once the board is up.

export { ChallengeEnding } from "./challenge/ChallengeEnding.tsx";
export { Classroom } from "./challenge/Classroom.tsx";
export { ChallengeLeaderboard, LeaderboardDialog, LinkDialog } from "./challenge/dialogs.tsx";
export { DailyEnding } from "./daily/DailyEnding.tsx";
export { Leagues } from "./daily/Leagues.tsx";
export { LessonMenu } from "./menu/LessonMenu.tsx";
export { MenuDialog } from "./menu/Menu.tsx";
export { ResultExtras } from "./record/ResultExtras.tsx";
export { savedData } from "./saved-data.ts";
export { GameOver } from "./score/GameOver.tsx";
export { Logbook } from "./score/Logbook.tsx";
