import { useRef } from "preact/hooks";
import type { Options } from "../../board/contract";
import { useFetched } from "../../board/pages/loaded";
import { call } from "../../link/call";
import { arrangementOf, type LoadedGame, type Plan, withDefaults } from "./plan";

/**
 * Returns the options that a plan would be played with, once known. Only the room can tell, since one option may
 * set others. For a plan that it refuses, they are the options as chosen.
 */
export function useOptionsInForce(plan: Plan, loaded: LoadedGame): Options | undefined {
  const { game, seats, options } = arrangementOf(plan, loaded);
  const load = (): Promise<Options> =>
    call("POST /games/{game}/options", { game }, { seats, options }).then(
      (reply) => reply.options as Options,
      () => withDefaults(options, loaded.info),
    );
  const { value } = useFetched(load, JSON.stringify([seats, options]));
  const shown = useRef(value); // stays up while the next are fetched
  shown.current = value ?? shown.current;
  return shown.current;
}
