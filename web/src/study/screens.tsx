import type { JSX } from "preact";
import { api } from "../api/client";
import { sideOf } from "../checkers/line";
import { findSeats } from "../session/seating";
import { Waiting } from "../ui/Frame";
import { useLoaded } from "../ui/useLoaded";
import { studyApi } from "./api";
import { onDesk, restoreDesk } from "./desk";
import { Study } from "./study";
import { StudyView } from "./StudyView";

export function AnalysisScreen(): JSX.Element {
  const { problem, retry } = useLoaded(restoreDesk, "");
  const study = onDesk.value;
  return study ? (
    <StudyView key={study.root.id} study={study} title="Analysis board" />
  ) : (
    <Waiting problem={problem} retry={retry} />
  );
}

export function ReviewScreen({ id }: { id: string }): JSX.Element {
  const { value, problem, retry } = useLoaded(() => reviewOf(id), id);
  return value ? (
    <StudyView study={value} title="Game review" reviewAtOnce />
  ) : (
    <Waiting problem={problem} retry={retry} />
  );
}

async function reviewOf(id: string): Promise<Study> {
  const [table, seats] = await Promise.all([api.read(id), findSeats(id)]);
  if (table.game !== "checkers") throw new Error("Only a game of checkers has a review.");
  if (!table.outcome) throw new Error("This game is still under way. Its review opens once it is over.");
  const [seat, other] = seats.keys();
  const own = seat !== undefined && other === undefined ? sideOf(seat) : undefined;
  return new Study(await studyApi.open(await api.record(id)), own);
}
