import type { ComponentType, ReactNode } from "react";
import type { TextOf } from "../../text/text.ts";

/** What a game gives the shared screens, so that they look and sound like the rest of it. */
export interface RoomTheme {
  /** The game's ID, as in its addresses. */
  readonly game: string;
  /** The game's own text. Its `room` and `refusal` groups take precedence over the shared ones. */
  readonly useText: () => ((key: "box.title") => string) &
    Pick<TextOf<unknown>, "room" | "refusal">;
  /** Sets the custom properties that are listed at the top of each style sheet in this folder. */
  readonly className?: string;
  /** The page while the server's first answer is awaited. */
  readonly Loading: ComponentType;
  /** The page around `NoRoom`: the game's art, the title, and a way to go on playing. */
  readonly NoRoomPage: ComponentType<NoRoomPageProps>;
  /** Whether its `NoticeSlot` has room for the question about a new watcher, which otherwise floats. */
  readonly asksInSlot?: boolean;
  /** In place of the site's primary button. */
  readonly MainButton?: ComponentType<{ onClick: () => void; children: ReactNode }>;
}

export interface NoRoomPageProps {
  readonly title: string;
  /** Neither waiting nor retrying will help, so the way to go on playing is the main button. */
  readonly isFinal: boolean;
  readonly children: ReactNode;
}
