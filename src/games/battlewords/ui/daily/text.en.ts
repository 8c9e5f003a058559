export const en = {
  label: "Daily puzzle · {{date}}",
  standings: "Standings",
  playToday: "Play today’s puzzle",
  streak: {
    current: "Streak",
    best: "Best streak",
    next: "Next puzzle",
    days_one: "Streak: {{count}} day",
    days_other: "Streak: {{count}} days",
    noWord: "A game given up with no word solved adds nothing to your streak.",
  },
  league: {
    label: "Worldwide leaderboard",
    daily: "Day",
    week: "Week",
    total: "{{dates}}, by total score",
    rank: "Your rank",
  },
  notice: {
    archived: "From the archive: unranked, and not for your streak.",
    late: "An earlier date: still ranked, but not for your streak.",
    ahead: "This device’s clock is {{gap}} fast, so this may not be today’s puzzle.",
    behind: "This device’s clock is {{gap}} slow, so this may not be today’s puzzle.",
    unfinished: "Finish yesterday’s puzzle",
    over: "A new puzzle is out",
  },
  closed: {
    "bad-date": {
      title: "That is not a date",
      body: "The link may have been cut short. The archive has every puzzle so far.",
    },
    "too-early": {
      title: "No puzzle for that date",
      body: "The first daily puzzle was on {{first}}.",
    },
    "not-yet": {
      title: "Not out yet",
      body: "The puzzle for {{date}} opens when that day begins where you are.",
    },
    "wrong-clock": {
      title: "Check this device’s clock",
      body: "It says that today is {{today}}, and the server disagrees. Set the date and time, then reload.",
    },
  },
  archive: {
    title: "Archive",
    back: "Back to the daily puzzle",
    previous: "Previous month",
    next: "Next month",
    day: "{{date}}: {{status}}",
    status: {
      waiting: "Not played yet",
      missed: "Not played",
      begun: "Not finished",
      counted_one: "{{count}} point",
      counted_other: "{{count}} points",
      extra_one: "{{count}} point, not in a streak",
      extra_other: "{{count}} points, not in a streak",
    },
    key: { counted: "In a streak", extra: "Not in a streak", begun: "Not finished" },
    open: { play: "Play", unranked: "Play unranked", begun: "Carry on", over: "See result" },
  },
};
