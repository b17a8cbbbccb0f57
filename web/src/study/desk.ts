import { signal } from "@preact/signals";
import type { GameList, StudyGame } from "../api/generated";
import { OPENING } from "../checkers/board/notation";
import { confirm } from "../ui/Dialog";
import { address, navigate } from "../ui/router";
import { isRecord, stored } from "../ui/stored";
import { studyApi } from "./api";
import { Study } from "./study";

interface Kept {
  game: StudyGame;
  unsaved: boolean;
}

const kept = stored<Kept | null>("study", 1, (found) =>
  isRecord(found) && isRecord(found.game) ? { game: found.game as StudyGame, unsaved: found.unsaved === true } : null,
);

/** What is on the analysis board. It outlasts a reload. */
export const onDesk = signal<Study | null>(null);

/** The file last opened, which stays at hand to pick another game from. */
export const shelf = signal<(GameList & { name: string }) | null>(null);

export function keep(study: Study): void {
  if (study === onDesk.peek()) kept.update(() => ({ game: study.toGame(), unsaved: study.unsaved }));
}

/** Puts back what was on the board last time, or else the start of a game. */
export async function restoreDesk(): Promise<void> {
  if (onDesk.peek()) return;
  const last = kept.peek();
  let study: Study | undefined;
  try {
    if (last) study = Object.assign(new Study(last.game), { unsaved: last.unsaved });
  } catch {
    // What can't be read gives way to a new board.
  }
  study ??= new Study(await studyApi.moves(OPENING, []));
  onDesk.value ??= study;
}

/** Replaces what is on the analysis board, unless the player would rather keep it. */
export async function putOnDesk(game: StudyGame): Promise<boolean> {
  const question = {
    title: "Replace your analysis?",
    text: "The analysis board holds moves or notes of yours that you haven’t exported.",
    yes: "Replace",
  };
  if ((onDesk.peek() ?? kept.peek())?.unsaved && !(await confirm(question))) return false;
  const study = new Study(game);
  onDesk.value = study;
  keep(study);
  if (address.peek() !== "/study") navigate("/study");
  return true;
}
