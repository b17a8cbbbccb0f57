import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../ui/Button";
import type { Ply } from "./line";
import { preferences, showNumbers } from "./preferences";
import "./moves.css";

interface MoveListProps {
  line: readonly Ply[];
  /** How many of its moves a ballot fixed. */
  fixed: number;
  /** The position in view. */
  index: number;
  onBrowse: (index: number) => void;
}

export function MoveList({ line, fixed, index, onBrowse }: MoveListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const move = box?.querySelector<HTMLElement>("[aria-current]");
    if (!box || !move) return;
    // Unlike scrollIntoView, this never moves the page.
    box.scrollTo(move.offsetLeft - box.clientWidth / 2, move.offsetTop + move.offsetHeight / 2 - box.clientHeight / 2);
    if (box.contains(document.activeElement)) move.focus({ preventScroll: true });
  }, [index, line.length]);

  const last = line.length - 1;
  const go = (to: number): void => onBrowse(Math.max(0, Math.min(last, to)));
  const onKeyDown = (event: KeyboardEvent): void => {
    const to = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      ArrowUp: index - 2,
      ArrowDown: index + 2,
      Home: 0,
      End: last,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    go(to);
  };
  // Each row starts with the side that began, as in the review and in PDN.
  const rows = Array.from({ length: Math.ceil(last / 2) }, (_, row) => [row * 2 + 1, row * 2 + 2]);
  const { numbers } = preferences.value;
  return (
    <section class="moves" aria-label="Moves" onKeyDown={onKeyDown}>
      {last === 0 ? (
        <p class="moves-list moves-none muted small">No moves yet.</p>
      ) : (
        <ol ref={list} class="plain-list moves-list">
          {rows.map((plies, row) => (
            <li key={row}>
              <span class="moves-number">{row + 1}.</span>
              {plies.map((at) =>
                line[at]?.move ? (
                  <button
                    key={at}
                    type="button"
                    class={at <= fixed ? "moves-ballot" : undefined}
                    title={at <= fixed ? "Set by the ballot" : undefined}
                    tabIndex={at === Math.max(1, index) ? 0 : -1}
                    aria-current={at === index || undefined}
                    onClick={() => go(at)}
                  >
                    {line[at].move}
                  </button>
                ) : (
                  <span key={at} />
                ),
              )}
            </li>
          ))}
        </ol>
      )}
      <div class="moves-steps">
        <IconButton icon="first" label="First position" disabled={index === 0} onClick={() => go(0)} />
        <IconButton icon="previous" label="Previous move" disabled={index === 0} onClick={() => go(index - 1)} />
        <IconButton icon="next" label="Next move" disabled={index === last} onClick={() => go(index + 1)} />
        <IconButton icon="last" label="Latest move" disabled={index === last} onClick={() => go(last)} />
        <IconButton icon="numbers" label="Square numbers" pressed={numbers} onClick={() => showNumbers(!numbers)} />
      </div>
    </section>
  );
}
