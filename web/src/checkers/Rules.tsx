import type { JSX } from "preact";
import { Diagram } from "./board/Diagram";
import { TOPICS } from "./topics";
import "./rules.css";

export function Rules(): JSX.Element {
  return (
    <div class="checkers-rules">
      {TOPICS.map(({ title, text, diagram }) => (
        <section key={title}>
          <div class="stack" style={{ "--gap": "0.6rem" }}>
            <h2>{title}</h2>
            {text.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </div>
          {diagram && <Diagram {...diagram} bottom="black" arrows={diagram.moves.map((move) => ({ move }))} />}
        </section>
      ))}
    </div>
  );
}
