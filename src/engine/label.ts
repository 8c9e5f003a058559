/** What a game's box says, for the shelf and for a site that has only that game. */
export interface GameLabel {
  /** The game's ID, which is also its route. */
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly players: string;
  /** The box's colour, on which white text must be readable. */
  readonly colour: string;
}
