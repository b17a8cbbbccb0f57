import type { JSX } from "preact";
import { readFen, type Side } from "./notation";
import { Arrows, PlacedPiece, Surface, type Arrow } from "./parts";

interface DiagramProps {
  fen: string;
  bottom: Side;
  /** What it shows, for those who can't see it. */
  label: string;
  arrows?: readonly Arrow[];
  numbers?: boolean;
}

/** A position to look at. */
export function Diagram({ fen, bottom, label, arrows = [], numbers }: DiagramProps): JSX.Element {
  return (
    <div role="img" aria-label={label}>
      <Surface bottom={bottom} numbers={numbers}>
        {[...readFen(fen).pieces].map(([square, piece]) => (
          <PlacedPiece key={square} square={square} piece={piece} bottom={bottom} />
        ))}
        <Arrows arrows={arrows} bottom={bottom} />
      </Surface>
    </div>
  );
}
