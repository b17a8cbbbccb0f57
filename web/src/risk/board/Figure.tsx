import type { JSX } from "preact";

export type FigureKind = "infantry" | "cavalry" | "artillery";

/** Each stands on y = 28, facing right. `detail` is engraved on the `body`. */
const FIGURES: Record<FigureKind, { worth: number; width: number; body: string; detail: string }> = {
  artillery: {
    worth: 10,
    width: 29,
    body:
      "M7.2 14.2 25.5 8.6l.3-.7 1.7-.4 1.3 4.6-1.7.5-.6-.5L9 19.4Q6.6 20 5.8 18q-2 .6-2.3-.9t1.8-1.4q.4-1.1 1.9-1.5z" +
      "M0 26 13 17.5l3 3.5L4 28H0zM15.5 15a6.5 6.5 0 0 1 0 13 6.5 6.5 0 0 1 0-13z",
    detail: "M15.5 16.8a4.7 4.7 0 0 1 0 9.4 4.7 4.7 0 0 1 0-9.4v9.4M11.4 19.1l8.2 4.8m0-4.8-8.2 4.8",
  },
  cavalry: {
    worth: 5,
    width: 27,
    body:
      "M5 15.5c2-1.7 5-1 8-1l4-.5c1-3 2.5-5 4.5-6l.5-1.8L23.2 8l3.8 4.2-1 1.6-3-1.2c-.5 1.4-.5 3.4-1.2 4.9L25 19v4h-1.4l-.3-2.6-3.3-.2-.1 7.8H18l-.7-7.2c-2.3.7-4.8.5-6.5-.2l-1 2.9L11 28H9.2l-1.6-4.5v-1.7L6 24l-.2 4H4l.2-5c1.1-2.5.5-4 .5-5.5-1.2 1-1.2 3.5-3.9 4.5.8-3 1.2-6.5 4.2-6.5z" +
      "M10.3 15l.5-6.5q1.8-1.2 3.6 0l.4 1.7 3.7 1.6-.6 1.4-3.3-.8.2 2.6zM10.6.8h3.9l-.2 3h1.2v.8h-1a1.9 2.3 0 1 1-3.6 0z",
    detail: "M9.5 15.5v3h6.5v-3M13 15l1 5.5",
  },
  infantry: {
    worth: 1,
    width: 13,
    body:
      "M3.6 1h4.7L8 5h1.4v.9H8a2.1 2.5 0 1 1-4.1 0zM2.4 10.7q3.5-2 7 0l2 4.8-1.6 1-.8-1.3.3 4.3-.8.3.1 6.7 1.4.6v.9H6.6L6 21l-.6 7H2.9l.4-8.2-.8-.3.1-1.7-1.2-.4z" +
      "M10.9 0h.7l.4 12 .8 7h-2.3l.1-7z",
    detail: "M3.8 11l4.4 6m0-6-4.4 6",
  },
};

const MOST_SHOWN = 5;
const OVERLAP = 3;
const WIDEST_ROW = 54;

/** The pieces that make up so many armies, largest first. The count beside them is always exact. */
function figuresFor(armies: number): FigureKind[] {
  const kinds: FigureKind[] = [];
  for (const kind of ["artillery", "cavalry", "infantry"] as const) {
    for (; armies >= FIGURES[kind].worth && kinds.length < MOST_SHOWN; armies -= FIGURES[kind].worth) kinds.push(kind);
  }
  return kinds;
}

/** Where each figure of a row stands. A long row is drawn smaller, by `scale`. */
export function rowOf(armies: number): { width: number; scale: number; pieces: { kind: FigureKind; x: number }[] } {
  let width = OVERLAP;
  const pieces = figuresFor(armies).map((kind) => {
    const x = width - OVERLAP;
    width = x + FIGURES[kind].width;
    return { kind, x };
  });
  return { width, scale: Math.min(1, WIDEST_ROW / width), pieces };
}

/** For use inside an SVG. It takes its colours from `--fill` and `--on-fill`. */
export function Figure({ kind, x = 0 }: { kind: FigureKind; x?: number }): JSX.Element {
  return (
    <g class="figure" transform={`translate(${x})`}>
      <path d={FIGURES[kind].body} />
      <path d={FIGURES[kind].detail} />
    </g>
  );
}

export function FigureIcon({ kind, height = 28 }: { kind: FigureKind; height?: number }): JSX.Element {
  return (
    <svg class="figure-icon" height={height} viewBox={`-1.5 -1.5 ${FIGURES[kind].width + 3} 31`} aria-hidden="true">
      <Figure kind={kind} />
    </svg>
  );
}
