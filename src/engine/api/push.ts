// What the server and a browser tell each other about Web Push.

/** What a push carries to the service worker. It is all that a locked phone can show. */
export interface PushMessage {
  readonly kind: "your-turn" | "ended";
  readonly language: string;
  /** The game's title. */
  readonly game: string;
  /** The names of the others at the table. */
  readonly others: readonly string[];
  /** The seat's address, which opens only for its player. */
  readonly path: string;
  /** How many of the player's tables wait for them, for the installed app's badge. */
  readonly waiting: number;
}

/** What the server knows of one device's notifications. */
export interface PushStatus {
  /** The public VAPID key, in base64url, with which a browser subscribes. */
  readonly serverKey: string;
  readonly hasPlayer: boolean;
  /** Its own `serverKey` is the one that it was made with. Under an older one it gets nothing. */
  readonly subscription?: {
    readonly endpoint: string;
    readonly language: string;
    readonly serverKey: string;
  };
}
