import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Emblem } from "../../ui/Emblem";
import type { Cast } from "../cast";
import { type Chapter, titleOf } from "./chronicle";
import "./log.css";

const PAGE = 12;

/** The game so far, the latest turn first. */
export function Log({ chapters, cast }: { chapters: readonly Chapter[]; cast: Cast }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  return (
    <div class="risk-log">
      {chapters
        .slice(-shown)
        .reverse()
        .map((chapter) => (
          <div key={`${chapter.round} ${chapter.seat}`}>
            <p class="risk-log-title">
              {chapter.seat !== null && <Emblem colour={cast.colourOf(chapter.seat)} size={18} />}
              <b>{titleOf(chapter, cast)}</b>
              {chapter.round > 0 && <span class="muted">Round {chapter.round}</span>}
            </p>
            <ul class="plain-list">
              {chapter.lines.map(({ text, notable }, i) => (
                <li key={i} class={notable ? "risk-log-notable" : "muted"}>
                  {text}
                </li>
              ))}
            </ul>
          </div>
        ))}
      {chapters.length > shown && <Button onClick={() => setShown(shown + 4 * PAGE)}>Earlier turns</Button>}
    </div>
  );
}
