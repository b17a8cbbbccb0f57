import type { BestLines, GameList, StudyGame, StudyText, Verdict } from "../api/generated";
import { request, retrying } from "../api/http";

const LARGEST_FILE = 50 * 1024 * 1024;
const UPLOAD_MS = 300_000;

/** Nothing here changes the server, so every request is safe to repeat. */
function ask<T>(route: string, body: object, signal?: AbortSignal, timeoutMs = 60_000): Promise<T> {
  return retrying(() => {
    signal?.throwIfAborted();
    return request<T>(`/page/study/${route}`, { body, signal, timeoutMs });
  });
}

export const studyApi = {
  async games(file: Blob): Promise<GameList> {
    if (file.size > LARGEST_FILE) throw new Error("The file is larger than 50 MB: split it into smaller files.");
    return ask("games", file, undefined, UPLOAD_MS);
  },
  open: (pdn: string): Promise<StudyGame> => ask("open", { pdn }),
  export: (game: StudyGame): Promise<StudyText> => ask("export", game),
  moves: (fen: string, moves: readonly string[]): Promise<StudyGame> => ask("moves", { fen, moves }),
  lines: (fen: string, effort: number, signal: AbortSignal): Promise<BestLines> =>
    ask("lines", { fen, effort }, signal),
  review: (fen: string, moves: readonly string[], from: number, signal?: AbortSignal): Promise<Verdict[]> =>
    ask("review", { fen, moves, from }, signal),
};
