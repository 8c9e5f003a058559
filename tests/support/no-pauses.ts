// Preloaded into a server, so that Number Warmer's AI guesses without its pause for thought.
import { servedNumberWarmer } from "#games/number-warmer/server/served.ts";

const { open } = servedNumberWarmer;

servedNumberWarmer.open = (services) => {
  const game = open(services);
  game.kit.botPause = () => 0;
  return game;
};
