import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { GameKind, PlayedGame, PlayedGames, Tally } from "../api/generated";
import { GAME_NAMES } from "../games/catalogue";
import { tableAddress } from "../session/seating";
import { Button, LinkButton } from "../ui/Button";
import { Emblem } from "../ui/Emblem";
import { Link } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";
import { profileApi, queryOf } from "./api";
import { ExportBar } from "./ExportBar";
import { Filters } from "./Filters";
import { changeFilter, changeView, currentView, filterOf, NO_FILTER } from "./view";
import { company, dayOf, ENDINGS, gain, resultOf } from "./words";

const PAGE = 20;
const HEADING = "past-games";

const SECOND_LOOKS: Record<GameKind, { words: string; path: string }> = {
  checkers: { words: "Review", path: "/review" },
  risk: { words: "Review", path: "/review/risk" },
};

export function goToList(): void {
  const heading = document.getElementById(HEADING);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

export function GameList({ tallies, played }: { tallies: Tally[]; played: GameKind[] }): JSX.Element {
  const view = currentView();
  const filter = filterOf(view);
  const wanted = { ...filter, after: view.after, limit: PAGE };
  const { value, problem, retry } = useLoaded(() => profileApi.games(wanted), queryOf(wanted));
  // The last list holds its place while the next one loads, so that the filters don't jump.
  const last = useRef<PlayedGames>(undefined);
  const shown = problem ? undefined : (last.current = value ?? last.current);
  // A page's cursor names only the page after it.
  const newer = useRef(new Map<string, string | undefined>()).current;
  const turnTo = (after: string | undefined): void => {
    changeView({ after });
    goToList();
  };
  const older = (): void => {
    if (!value?.next) return;
    newer.set(queryOf({ ...filter, after: value.next }), view.after);
    turnTo(value.next);
  };
  const here = queryOf({ ...filter, after: view.after });
  return (
    <section class="card stack" aria-labelledby={HEADING}>
      <h2 id={HEADING} tabIndex={-1}>
        Past games
      </h2>
      <Filters filter={filter} tallies={tallies} />
      {problem && (
        <div class="row">
          <p class="problem" role="alert">
            {problem}
          </p>
          <Button onClick={retry}>Try again</Button>
        </div>
      )}
      {value?.games.length === 0 && (
        <div class="row" role="status">
          <p class="muted">No game fits these filters.</p>
          <Button onClick={() => changeFilter(NO_FILTER)}>Show all games</Button>
        </div>
      )}
      <ul class="plain-list past-games" aria-busy={!value && !problem}>
        {shown?.games.map((game) => (
          <GameRow key={game.table} game={game} />
        ))}
      </ul>
      {(view.after ?? shown?.next) && (
        <nav class="profile-pages" aria-label="Pages">
          <Button icon="previous" disabled={!view.after} onClick={() => turnTo(newer.get(here))}>
            {view.after && !newer.has(here) ? "Latest" : "Newer"}
          </Button>
          <Button icon="next" disabled={!value?.next} onClick={older}>
            Older
          </Button>
        </nav>
      )}
      {shown && shown.games.length > 0 && <ExportBar key={queryOf(filter)} filter={filter} played={played} />}
    </section>
  );
}

function GameRow({ game }: { game: PlayedGame }): JSX.Element {
  const { table, rating, accuracy, has_table } = game;
  const title = `${GAME_NAMES[game.game]} with ${company(game)}`;
  const { words, path } = SECOND_LOOKS[game.game];
  const details = [
    dayOf(game.finished_at),
    ENDINGS[game.code],
    accuracy !== null && `${Math.round(accuracy)}% accuracy`,
    !has_table && "its moves are no longer kept",
  ];
  return (
    <li>
      <Emblem colour={game.seats[game.seat]?.colour} size={28} />
      <div class="past-game-words">
        {has_table ? <Link href={tableAddress(table)}>{title}</Link> : <span>{title}</span>}
        <span class="muted small">{details.filter(Boolean).join(" · ")}</span>
      </div>
      <div class="past-game-result">
        <strong class={`fate-${game.fate}`}>{resultOf(game)}</strong>{" "}
        <span class="muted small">{rating ? `${rating.after} (${gain(rating)})` : "Not rated"}</span>
      </div>
      {has_table && (
        <LinkButton kind="quiet" icon="chart" href={`${path}/${table}`} aria-label={`${words}: ${title}`}>
          {words}
        </LinkButton>
      )}
    </li>
  );
}
