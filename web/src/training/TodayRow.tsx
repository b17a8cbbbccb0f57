import type { JSX } from "preact";
import { Diagram } from "../checkers/board/Diagram";
import { readFen } from "../checkers/board/notation";
import { me } from "../player/me";
import { LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/router";
import { count } from "../ui/words";
import { trainingApi } from "./api";
import { sendDeeds } from "./progress";
import { useTodayAtHome } from "./useToday";
import { streakWords, terms } from "./words";
import "./today.css";

const EMPTY_BOARD = "B:W:B";

/** The day's puzzle, on the home page. It keeps its size while it loads. */
export function TodayRow(): JSX.Element {
  const daily = useTodayAtHome(() => sendDeeds().then(trainingApi.daily), me.value?.player.id ?? "");
  const fen = daily?.fen ?? EMPTY_BOARD;
  const state = daily && [
    daily.is_solved ? "Solved" : terms(daily.fen, daily.goal),
    daily.streak > 0 && streakWords(daily.streak),
  ];
  return (
    <section class="today" aria-label="Training">
      <Link href="/puzzles/daily" class="today-puzzle">
        <span class="today-board" aria-hidden="true">
          <Diagram fen={fen} bottom={readFen(fen).turn} label="" />
        </span>
        <span class="today-words">
          <strong>Today’s puzzle {daily?.is_solved && <Icon name="check" size={16} />}</strong>
          <span class="muted small">{state?.filter(Boolean).join(" · ") ?? "Checkers"}</span>
        </span>
      </Link>
      <LinkButton kind="quiet" icon="target" href="/train">
        Train
        {daily && daily.blunders_due > 0 && (
          <span class="today-due" title={`${count(daily.blunders_due, "blunder")} to put right`}>
            {daily.blunders_due}
          </span>
        )}
      </LinkButton>
    </section>
  );
}
