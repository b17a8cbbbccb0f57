import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { api } from "../api/client";
import { isStandingIn } from "../api/dispatch";
import { sideOf } from "../checkers/line";
import { findSeats } from "../session/seating";
import { Waiting } from "../ui/Frame";
import { toast } from "../ui/messages";
import { queryParameter } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";
import { studyApi } from "./api";
import { addStudy, adoptFirstVersion, findStudy, idOfTable, lastBoard, newBoard, showStudy } from "./desk";
import { libraryApi } from "./library/api";
import { fetchStudy } from "./library/keeper";
import { workOn, type Players } from "./records";
import { reportAccuracy } from "./report";
import type { Study } from "./study";
import { StudyView } from "./StudyView";

adoptFirstVersion();

export { CollectionScreen } from "./library/CollectionScreen";
export { LibraryScreen } from "./library/LibraryScreen";

/** `?board=` names a study, and `?at=` a position of its main line. `?fen=` and `?moves=` make a new board. */
export function AnalysisScreen(): JSX.Element {
  const [id, at] = [queryParameter("board"), queryParameter("at")];
  const { value, problem, retry } = useLoaded(() => boardAt(id), id ?? "");
  const study = id === null ? undefined : (findStudy(id) ?? value);
  useLayoutEffect(() => {
    if (value && id === null) showStudy(value, true);
  }, [value]);
  useLayoutEffect(() => {
    if (!study || at === null) return;
    study.go([study.root, ...study.mainLine].find(({ fen }) => fen === at));
    study.look({ panel: "moves" });
    showStudy(study, true);
  }, [study, at]);
  return study ? (
    <StudyView key={study.id} study={study} title="Analysis board" />
  ) : (
    <Waiting problem={problem} retry={retry} />
  );
}

async function boardAt(id: string | null): Promise<Study> {
  const fen = queryParameter("fen");
  if (id === null && fen) {
    const board = await newBoard(fen, queryParameter("moves")?.split(" ").filter(Boolean));
    board.look({ flipped: (queryParameter("side") ?? board.bottom) !== board.bottom });
    board.go(board.mainLine.at(-1));
    return board;
  }
  const found = id === null ? lastBoard() : (findStudy(id) ?? (await fetchStudy(id)));
  if (found) return found;
  const board = await newBoard();
  if (id !== null && id === queryParameter("board")) {
    toast("That study isn’t in your library, so here is a new board.");
    showStudy(board, true);
  }
  return board;
}

/** Each state of a shared study is a board of its own here, which becomes the reader's once they add to it. */
export function SharedScreen({ link }: { link: string }): JSX.Element {
  const load = async (): Promise<{ study: Study; author: string | null }> => {
    const { game, version, author } = await libraryApi.shared(link);
    return { study: addStudy(workOn(game), `shared-${version}`, { panel: "moves" }), author };
  };
  const { value, problem, retry } = useLoaded(load, link);
  if (!value) return <Waiting problem={problem} retry={retry} />;
  return <StudyView study={value.study} title="Shared study" credit={`Shared by ${value.author ?? "a player"}`} />;
}

export function ReviewScreen({ id }: { id: string }): JSX.Element {
  const { value, problem, retry } = useLoaded(() => reviewOf(id), id);
  useEffect(() => value && reportAccuracy(value, id), [value]);
  return value ? <StudyView study={value} title="Game review" /> : <Waiting problem={problem} retry={retry} />;
}

/** With no connection the game is reviewed afresh. If the library has another version, both are kept later. */
async function savedReviewOf(id: string): Promise<Study | undefined> {
  if (isStandingIn()) return undefined;
  return fetchStudy(idOfTable(id)).catch((error: unknown) => {
    if (isStandingIn()) return undefined;
    throw error;
  });
}

async function reviewOf(id: string): Promise<Study> {
  const found = findStudy(idOfTable(id)) ?? (await savedReviewOf(id));
  if (found) {
    // Its verdicts may have made room for other work.
    if (found.turning === undefined && !found.mainLine[0]?.verdict) found.look({ reviewing: true });
    return found;
  }
  const [table, seats] = await Promise.all([api.read(id), findSeats(id)]);
  if (table.game !== "checkers") throw new Error("Only a game of checkers has a review.");
  if (!table.outcome) throw new Error("This game is still under way. Its review opens once it is over.");
  const players: Players = {};
  table.seats.forEach(({ kind }, seat) => {
    if (seats.size === 1 && seats.has(seat)) players[sideOf(seat)] = "you";
    else if (seats.size === 1 && kind === "bot") players[sideOf(seat)] = "computer";
  });
  const work = workOn(await studyApi.open(await api.record(id)), { players });
  return addStudy(work, idOfTable(id), { panel: "review", reviewing: true, waiting: true });
}
