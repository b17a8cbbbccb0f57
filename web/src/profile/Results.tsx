import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Career, GameKind, Score, Tally } from "../api/generated";
import { levelName } from "../games/levels";
import { FACTS } from "../games/facts";
import { challenge } from "../player/challenge";
import { Button } from "../ui/Button";
import { Switch } from "../ui/fields";
import { useTask } from "../ui/useTask";
import { goToList } from "./GameList";
import { changeFilter, NO_FILTER } from "./view";
import { gamesIn, opponentName, scoreLine } from "./words";

const PEOPLE_AT_FIRST = 5;

interface ResultsProps {
  game: GameKind;
  career: Career;
}

/** At first only the levels that were played, and the next one up. */
export function ByLevel({ game, career }: ResultsProps): JSX.Element {
  const [all, setAll] = useState(false);
  const levels = career.levels.map((it) => ({ ...it, tally: career.tallies.find(({ level }) => level === it.level) }));
  const next = levels.findLastIndex(({ tally }) => tally) + 1;
  const shown = all ? levels : levels.filter(({ tally }, index) => tally ?? index === next);
  return (
    <section class="card stack" aria-label="Against the computer">
      <h2>Against the computer</h2>
      <ul class="plain-list tallies">
        {shown.map(({ level, rating, tally }) => (
          <TallyRow key={level} game={game} name={levelName(level)} tally={tally} rating={rating} />
        ))}
      </ul>
      {shown.length < levels.length && (
        <Button kind="quiet" icon="down" onClick={() => setAll(true)}>
          Show all {levels.length} levels
        </Button>
      )}
      {!FACTS[game].hasSides && <p class="muted small">Each opponent counts apart: finishing above one is a win.</p>}
    </section>
  );
}

export function ByOpponent({ game, career }: ResultsProps): JSX.Element | null {
  const [all, setAll] = useState(false);
  const [rated, setRated] = useState(true);
  const [busy, run] = useTask();
  const people = career.tallies.filter(({ level }) => !level);
  const isPlayer = ({ opponent }: Tally): boolean => opponent !== "guest";
  if (people.length === 0) return null;
  return (
    <section class="card stack" aria-label="Against people">
      <h2>Against people</h2>
      <ul class="plain-list tallies">
        {(all ? people : people.slice(0, PEOPLE_AT_FIRST)).map((tally) => (
          <TallyRow key={tally.opponent} game={game} name={opponentName(tally)} tally={tally}>
            {isPlayer(tally) && (
              <Button
                aria-label={`Challenge ${opponentName(tally)}`}
                disabled={busy}
                onClick={() => run(() => challenge(tally.opponent, game, rated))}
              >
                Challenge
              </Button>
            )}
          </TallyRow>
        ))}
      </ul>
      {!all && people.length > PEOPLE_AT_FIRST && (
        <Button kind="quiet" icon="down" onClick={() => setAll(true)}>
          Show all {people.length}
        </Button>
      )}
      {people.some(isPlayer) && <Switch label="Challenges are rated" checked={rated} onChange={setRated} />}
    </section>
  );
}

interface RowProps {
  game: GameKind;
  name: string;
  tally?: Tally;
  /** A level's fixed rating. */
  rating?: number;
  children?: ComponentChildren;
}

function TallyRow({ game, name, tally, rating, children }: RowProps): JSX.Element {
  const showGames = (): void => {
    changeFilter({ ...NO_FILTER, game, opponent: tally?.opponent });
    goToList();
  };
  return (
    <li>
      <button type="button" class="tally" disabled={!tally} title={tally && "List these games"} onClick={showGames}>
        <span>
          <bdi>{name}</bdi>
          {rating !== undefined && <span class="muted small"> ({rating})</span>}
        </span>{" "}
        <span class="muted small">{tally ? scoreLine(tally.score) : "Not played yet"}</span>
        <ScoreBar score={tally?.score} />
      </button>
      {children}
    </li>
  );
}

function ScoreBar({ score }: { score?: Score }): JSX.Element {
  return (
    <span class="score-bar" aria-hidden="true">
      {score &&
        (["wins", "draws", "losses"] as const).map((kind) => (
          <span key={kind} class={`score-${kind}`} style={{ width: `${(100 * score[kind]) / gamesIn(score)}%` }} />
        ))}
    </span>
  );
}
