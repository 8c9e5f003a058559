export interface RoundFacts {
  readonly turns: number;
  readonly hits: number;
  readonly hitsOnRivals: number;
  readonly skips: number;
  readonly lay?: {
    readonly turn: number;
    readonly wasFirst: boolean;
    readonly cards: number;
    readonly wilds: number;
    readonly eights: number;
    readonly taken: number;
    readonly takesBefore: number;
  };
  readonly end?: {
    readonly wentOut: boolean;
    readonly rivalsDown: number;
    readonly penalty: number;
  };
}
