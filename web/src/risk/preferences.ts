import { stored, withDefaults } from "../ui/stored";

export interface Preferences {
  /** How other players' turns are played out. */
  pace: "follow" | "fast" | "instant";
  /** After a conquest, move in the suggested armies without being asked. */
  moveInAtOnce: boolean;
}

export const preferences = stored("risk", 1, withDefaults<Preferences>({ pace: "follow", moveInAtOnce: false }));

export function prefer(change: Partial<Preferences>): void {
  preferences.update((old) => ({ ...old, ...change }));
}
