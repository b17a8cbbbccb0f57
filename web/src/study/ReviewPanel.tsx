import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Verdict } from "../api/generated";
import { Button, classes } from "../ui/Button";
import { capitalised, count } from "../ui/words";
import { Graph } from "./Graph";
import type { Study } from "./study";
import type { Branch } from "./tree";
import { BASES, isError, named, standing, turnOf } from "./words";

const SHOWN_PLIES = 6;
const KEPT = { win: "keeps the win", draw: "holds the draw", loss: "holds out better" };

interface PanelProps {
  study: Study;
  onPlayOn: () => void;
}

export function ReviewPanel({ study, onPlayOn }: PanelProps): JSX.Element {
  const line = study.mainLine;
  const judged = line.filter(({ verdict }) => verdict).length;
  const running = study.reviewing.value !== null;
  const retried = study.retrying.value;
  if (judged === 0 && !running) {
    return (
      <section class="study-panel review-offer" aria-label="Review">
        <p class="muted small">
          {line.length > 0
            ? "Find the moves that changed the result, and what was better."
            : "There are no moves to review yet."}
        </p>
        <Button kind="primary" icon="chart" disabled={line.length === 0} onClick={() => study.review()}>
          Review this game
        </Button>
      </section>
    );
  }
  return (
    <section class="study-panel review" aria-label="Review" data-done={judged === line.length}>
      <Graph study={study} />
      {judged < line.length && (
        <div class="review-progress small">
          <progress aria-label="Moves reviewed" value={judged} max={line.length} />
          <span class="muted">
            {judged} of {line.length}
          </span>
          <Button kind="quiet" onClick={() => (running ? study.cancelReview() : study.review())}>
            {running ? "Cancel" : "Go on"}
          </Button>
        </div>
      )}
      <TurningPoints study={study} done={judged === line.length} />
      {retried ? <SecondTry study={study} onPlayOn={onPlayOn} retried={retried} /> : <VerdictCard study={study} />}
    </section>
  );
}

/** The move from which a game that was level stayed decided. */
function decidedBy(line: readonly Branch[]): Branch | undefined {
  const lastLevel = line.findLastIndex(({ verdict }) => verdict?.played.value === "draw");
  return lastLevel < 0 ? undefined : line[lastLevel + 1];
}

function TurningPoints({ study, done }: { study: Study; done: boolean }): JSX.Element | null {
  const blunders = study.mainLine.filter(({ verdict }) => verdict?.judgement === "blunder");
  const slide = done && blunders.length === 0 ? decidedBy(study.mainLine) : undefined;
  const shown = slide ? [slide] : blunders;
  if (shown.length === 0) return done ? <p class="muted small">No move was found to change the result.</p> : null;
  return (
    <div class="review-turns small" role="group" aria-label="Moves that changed the result">
      <span class="muted">{slide ? "No one move did it: the game slipped away by" : "Changed the result:"}</span>
      {shown.map((move) => (
        <button key={move.id} type="button" aria-pressed={move === study.at.value} onClick={() => study.go(move)}>
          {named(move)}
        </button>
      ))}
    </div>
  );
}

interface CardProps {
  tone?: "bad" | "good";
  actions?: ComponentChildren;
  children: ComponentChildren;
}

function Card({ tone, actions, children }: CardProps): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  const hadFocus = card.current?.contains(document.activeElement);
  // Its buttons come and go, and the keyboard shouldn't lose its place when the one pressed does.
  useLayoutEffect(() => {
    if (hadFocus && !card.current?.contains(document.activeElement)) card.current?.focus({ preventScroll: true });
  });
  return (
    <div ref={card} class={classes("verdict", tone && `verdict-${tone}`)} tabIndex={-1}>
      <div role="status">{children}</div>
      {actions && <div class="verdict-actions">{actions}</div>}
    </div>
  );
}

function Grounds({ verdict }: { verdict: Verdict }): JSX.Element {
  return (
    <p class="verdict-basis">
      {standing(verdict.played, turnOf(verdict.fen))} · {BASES[verdict.basis]}
    </p>
  );
}

function showBetter(study: Study, move: Branch): Promise<unknown> | undefined {
  study.retrying.value = null;
  return move.parent && move.verdict ? study.follow(move.parent, move.verdict.best.moves) : undefined;
}

function VerdictCard({ study }: { study: Study }): JSX.Element {
  const move = study.at.value;
  const { verdict } = move;
  if (!verdict) {
    const onMainLine = study.mainLine[move.ply - 1] === move;
    const errors = study.mainLine.filter((played) => isError(played.verdict)).length;
    let words = "This is a variation. Step through it, or see Best lines for the computer’s view.";
    if (onMainLine) words = "This move hasn’t been reviewed yet.";
    if (!move.parent) words = `${count(errors, "move")} marked. Step through the game, or pick a point on the graph.`;
    return (
      <Card>
        <p class="muted">{words}</p>
      </Card>
    );
  }
  const [better, ...sequel] = verdict.best.moves;
  if (!isError(verdict)) {
    const quality = { forced: "is the only move", best: "is the best move found" }[verdict.judgement as string];
    return (
      <Card>
        <p>
          <b>{named(move)}</b> {quality ?? `does little harm. The computer prefers ${better ?? ""}`}.
        </p>
        <Grounds verdict={verdict} />
      </Card>
    );
  }
  const actions = (
    <>
      <Button kind="primary" icon="again" onClick={() => study.retry(move)}>
        Try again
      </Button>
      <Button onClick={() => showBetter(study, move)}>Show better line</Button>
    </>
  );
  return (
    <Card tone="bad" actions={actions}>
      <p>
        {capitalised(turnOf(verdict.fen))}’s <b>{named(move)}</b> {verdict.consequence}.
      </p>
      <p>
        Better was <b>{better}</b>
        {sequel.length > 0 && `, then ${sequel.slice(0, SHOWN_PLIES).join(" ")}`}.
      </p>
      <Grounds verdict={verdict} />
    </Card>
  );
}

function SecondTry({ study, onPlayOn, retried }: PanelProps & { retried: Branch }): JSX.Element {
  const move = study.at.value;
  const { verdict } = move;
  const showMe = <Button onClick={() => showBetter(study, retried)}>Show me</Button>;
  const playOn = (kind: "primary" | "plain"): JSX.Element => (
    <Button kind={kind} icon="computer" disabled={move.legal.length === 0} onClick={onPlayOn}>
      Play the computer
    </Button>
  );
  if (move === retried.parent) {
    return (
      <Card
        actions={
          <>
            {showMe}
            {playOn("plain")}
          </>
        }
      >
        <p>
          Find a better move for {capitalised(turnOf(move.fen))} than <b>{retried.action}</b>, and play it on the board.
        </p>
      </Card>
    );
  }
  if (!verdict) {
    return (
      <Card actions={study.problem.value && <Button onClick={() => study.judge(move)}>Ask again</Button>}>
        <p class="muted">Weighing {move.action}…</p>
      </Card>
    );
  }
  if (isError(verdict)) {
    const another = (
      <Button kind="primary" icon="again" onClick={() => study.retry(retried)}>
        Try another
      </Button>
    );
    return (
      <Card
        tone="bad"
        actions={
          <>
            {another}
            {showMe}
          </>
        }
      >
        <p>
          Not that one: <b>{move.action}</b> {verdict.consequence}.
        </p>
        <Grounds verdict={verdict} />
      </Card>
    );
  }
  const back = (): void => {
    study.retrying.value = null;
    study.go(retried);
  };
  return (
    <Card
      tone="good"
      actions={
        <>
          {playOn("primary")}
          <Button onClick={back}>Back to the game</Button>
        </>
      }
    >
      <p>
        Well found: <b>{move.action}</b> {KEPT[verdict.played.value]}.
      </p>
      <Grounds verdict={verdict} />
    </Card>
  );
}
