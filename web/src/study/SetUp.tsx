import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../checkers/board/Board";
import { OPENING, readFen, SQUARES, type Piece, type Position, type Side } from "../checkers/board/notation";
import { Disc } from "../checkers/board/parts";
import { Button } from "../ui/Button";
import { Choice, Field } from "../ui/fields";
import { useTask } from "../ui/useTask";
import { studyApi } from "./api";
import { putOnDesk } from "./desk";
import { SIDES } from "./PlayOnDialog";

const PIECES = {
  "Black man": { side: "black", king: false },
  "Black king": { side: "black", king: true },
  "White man": { side: "white", king: false },
  "White king": { side: "white", king: true },
} as const satisfies Record<string, Piece>;

type PieceName = keyof typeof PIECES;

const PALETTE = (Object.keys(PIECES) as PieceName[]).map((name) => ({
  value: name,
  label: (
    <span class="set-up-piece">
      <Disc {...PIECES[name]} />
      <span class="visually-hidden">{name}</span>
    </span>
  ),
  note: `Choose a square to put a ${name.toLowerCase()} on it, and again to take it off.`,
}));

function writeFen({ turn, pieces }: Position): string {
  const list = (side: Side): string =>
    SQUARES.filter((square) => pieces.get(square)?.side === side)
      .map((square) => `${pieces.get(square)?.king ? "K" : ""}${square}`)
      .join();
  return `${turn === "black" ? "B" : "W"}:W${list("white")}:B${list("black")}`;
}

/** Places pieces freely. Whether they make a position is the server's to say. */
export function SetUp({ fen, bottom, onClose }: { fen: string; bottom: Side; onClose: () => void }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const [draft, setDraft] = useState({ shown: fen, typed: fen });
  const [brush, setBrush] = useState<PieceName>("Black man");
  const [problem, setProblem] = useState("");
  const [busy, run] = useTask(setProblem);
  const position = readFen(draft.shown);
  useEffect(() => {
    heading.current?.closest("main")?.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  const change = (changes: Partial<Position>): void => {
    const next = writeFen({ ...position, ...changes });
    setDraft({ shown: next, typed: next });
    setProblem("");
  };
  const paint = (square: number): void => {
    const [pieces, piece, old] = [new Map(position.pieces), PIECES[brush], position.pieces.get(square)];
    if (old?.side === piece.side && old.king === piece.king) pieces.delete(square);
    else pieces.set(square, piece);
    change({ pieces });
  };
  const type = async (typed: string): Promise<void> => {
    setDraft((old) => ({ ...old, typed }));
    setProblem("");
    // Half-typed text is no fault yet: the board just waits for a whole position.
    const shown = (await studyApi.moves(typed, []).catch(() => undefined))?.nodes[0]?.fen;
    if (shown) setDraft((old) => (old.typed === typed ? { shown, typed } : old));
  };
  const finish = async (): Promise<void> => {
    const game = await studyApi.moves(draft.typed, []);
    const sides = new Set([...readFen(game.nodes[0]?.fen ?? "").pieces.values()].map(({ side }) => side));
    if (sides.size < 2) throw new Error("Give each side at least one piece.");
    if (await putOnDesk(game)) onClose();
  };
  return (
    <div class="study">
      <div class="study-board">
        <Board fen={draft.shown} bottom={bottom} onSquare={paint} numbers />
      </div>
      <div class="study-side set-up">
        <h1 ref={heading} tabIndex={-1}>
          Set up a position
        </h1>
        <Choice label="Piece" value={brush} options={PALETTE} onChange={setBrush} />
        <div class="dialog-actions">
          <Button onClick={() => change({ pieces: new Map() })}>Clear the board</Button>
          <Button onClick={() => change(readFen(OPENING))}>Starting position</Button>
        </div>
        <Choice label="To move" value={position.turn} options={SIDES} onChange={(turn) => change({ turn })} />
        <Field label="As text (FEN)">
          <input
            class="study-text"
            spellcheck={false}
            value={draft.typed}
            onInput={(event) => void type(event.currentTarget.value)}
          />
        </Field>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <div class="dialog-actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button kind="primary" icon="check" disabled={busy} onClick={() => run(finish)}>
            Analyse
          </Button>
        </div>
      </div>
    </div>
  );
}
