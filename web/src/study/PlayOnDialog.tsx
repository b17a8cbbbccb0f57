import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Side } from "../checkers/board/notation";
import { preferredLevel } from "../games/catalogue";
import { LevelChoice } from "../games/LevelChoice";
import { openTable } from "../session/seating";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { navigate } from "../ui/router";
import { useTask } from "../ui/useTask";

export const SIDES = [
  { value: "black", label: "Black" },
  { value: "white", label: "White" },
] as const;

export function PlayOnDialog({
  fen,
  side: usual,
  onClose,
}: {
  fen: string;
  side: Side;
  onClose: () => void;
}): JSX.Element {
  const [side, setSide] = useState(usual);
  const [level, setLevel] = useState(preferredLevel("checkers"));
  const [busy, run] = useTask();
  const start = async (): Promise<void> => {
    const seats = SIDES.map(({ value }) => (value === side ? "me" : `bot:${level}`));
    navigate(await openTable({ game: "checkers", seats, options: { fen } }));
  };
  return (
    <Dialog title="Play from this position" onClose={onClose}>
      <Choice label="Your side" value={side} options={SIDES} onChange={setSide} />
      <LevelChoice kind="checkers" label="The computer’s level" value={level} onChange={setLevel} />
      <Button kind="primary" icon="play" large disabled={busy} onClick={() => run(start)}>
        Play
      </Button>
    </Dialog>
  );
}
