import { stored, withDefaults } from "../ui/stored";

export const preferences = stored("checkers", 1, withDefaults({ numbers: true }));

export function showNumbers(numbers: boolean): void {
  preferences.update((old) => ({ ...old, numbers }));
}
