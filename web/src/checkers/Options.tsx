import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, type CheckersTable } from "../api/client";
import type { OptionsProps } from "../games/contract";
import type { Session } from "../session/session";
import { Button } from "../ui/Button";
import { Choice, Field, Switch } from "../ui/fields";
import { useLoaded } from "../ui/useLoaded";
import { useTask } from "../ui/useTask";
import { capitalised } from "../ui/words";
import { Diagram } from "./board/Diagram";
import { readFen } from "./board/notation";
import { preferences, showNumbers } from "./preferences";

const STARTS = [
  { value: "opening", label: "Usual", note: "Black moves first." },
  { value: "ballot", label: "Ballot", note: "As in tournaments: the first three moves are drawn by lot." },
  { value: "fen", label: "Position", note: "Any position, written as a FEN." },
] as const;
type Start = (typeof STARTS)[number]["value"];

export function Options({ options, onChange }: OptionsProps): JSX.Element {
  const { fen: given, ...others } = options;
  const fen = String(given ?? "");
  const [start, setStart] = useState<Start>(fen ? "fen" : "opening");
  const [ballots, setBallots] = useState<Awaited<ReturnType<typeof api.openings>>>([]);
  const [, run] = useTask();
  const setFen = (text: string): void => onChange(text.trim() ? { ...others, fen: text } : others);
  const drawBallot = async (): Promise<void> => {
    const all = ballots.length > 0 ? ballots : await api.openings();
    setBallots(all);
    setFen(all[Math.floor(Math.random() * all.length)]?.fen ?? "");
    setStart("ballot");
  };
  const changeStart = (next: Start): void => {
    if (next === "ballot") return run(drawBallot);
    setStart(next);
    if (next === "opening") setFen("");
  };
  return (
    <>
      <Choice label="Start from" value={start} options={STARTS} onChange={changeStart} />
      {start === "ballot" && (
        <div class="inline-form">
          <select aria-label="Ballot" value={fen} onChange={(event) => setFen(event.currentTarget.value)}>
            {ballots.map((ballot) => (
              <option key={ballot.moves.join()} value={ballot.fen}>
                {ballot.moves.join("  ")}
              </option>
            ))}
          </select>
          <Button icon="dice" onClick={() => run(drawBallot)}>
            Draw again
          </Button>
        </div>
      )}
      {start === "fen" && (
        <Field label="FEN" note="The side to move, then White’s squares and Black’s. K marks a king.">
          <input
            value={fen}
            required
            placeholder="B:W21,22,K23:B1,2"
            autocapitalize="characters"
            spellcheck={false}
            onInput={(event) => setFen(event.currentTarget.value)}
          />
        </Field>
      )}
      {start !== "opening" && fen && <Preview fen={fen} />}
      <Switch
        label="Automatic draws"
        note="By a third repetition, or 40 moves each without progress."
        checked={options.draws !== false}
        onChange={(draws) => onChange({ ...options, draws })}
      />
    </>
  );
}

/** The server reads the FEN, so the picture is of the game that would start. */
function Preview({ fen }: { fen: string }): JSX.Element {
  const { value, problem } = useLoaded(() => api.practice({ game: "checkers", options: { fen }, actions: [] }), fen);
  if (problem) return <p class="problem small">{problem}</p>;
  const read = (value as CheckersTable | undefined)?.view.fen;
  return (
    <figure class="start-preview stack" style={{ "--gap": "0.5rem" }}>
      <Diagram fen={read ?? ""} bottom="black" numbers label="The first position" />
      <figcaption class="muted small">{read ? `${capitalised(readFen(read).turn)} to move.` : "Reading…"}</figcaption>
    </figure>
  );
}

export function Menu({ session }: { session: Session<CheckersTable> }): JSX.Element {
  const { options, status } = session.table.value;
  return (
    <>
      {options.draws === false && <p class="muted small">Automatic draws are off: only agreement draws this game.</p>}
      {status !== "lobby" && (
        <Switch label="Square numbers" checked={preferences.value.numbers} onChange={showNumbers} />
      )}
    </>
  );
}
