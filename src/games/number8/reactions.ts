/** All that the players at an online table can say to each other. */
export const REACTIONS = ["woohoo", "doh", "haha", "nice", "hurry", "oops"] as const;
export type Reaction = (typeof REACTIONS)[number];
