import type { JSX } from "preact";
import type { GameKind } from "../api/generated";
import { GAME_NAMES } from "../games/catalogue";
import type { Lesson } from "../games/contract";
import { playNow } from "../games/quickStart";
import { Button, classes, LinkButton } from "../ui/Button";
import { Frame, Waiting } from "../ui/Frame";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";
import { useTask } from "../ui/useTask";
import { loadCourse } from "./course";
import { isFinished, lessonAddress } from "./progress";
import "./lessons.css";

/** A game's lessons in order, with those done ticked off. */
export function CourseScreen({ kind }: { kind: GameKind }): JSX.Element {
  const { value: course, problem, retry } = useLoaded(() => loadCourse(kind), kind);
  if (!course) return <Waiting problem={problem} retry={retry} />;
  const { rules, strategy } = course;
  const [next, further] = [rules, strategy].map((part) => part.find(({ id }) => !isFinished(kind, id)));
  return (
    <Frame title={`Learn ${GAME_NAMES[kind]}`}>
      <div class="stack">
        <div class={`lid course-head cloth-${kind}`}>
          <p class="eyebrow">About five minutes</p>
          <h1>Learn {GAME_NAMES[kind]}</h1>
          <p>
            {next
              ? `${rules.length} small positions to play, and then your first game.`
              : "You know every rule. Time for a game."}
          </p>
          {next ? (
            <LinkButton kind="primary" large icon="play" href={lessonAddress(kind, next.id)}>
              {next === rules[0] ? "Begin" : "Carry on"}
            </LinkButton>
          ) : (
            <FirstGameButton kind={kind} />
          )}
          {!next && further && (
            <LinkButton kind="quiet" icon="learn" href={lessonAddress(kind, further.id)}>
              {further === strategy[0] ? "Learn some strategy" : "Carry on with strategy"}
            </LinkButton>
          )}
        </div>
        <LessonList kind={kind} lessons={rules} />
        {strategy.length > 0 && (
          <section class="stack course-part" aria-labelledby="strategy">
            <div>
              <h2 id="strategy">Strategy</h2>
              <p class="muted small">For when you know the rules: one decision at a time, and why it wins.</p>
            </div>
            <LessonList kind={kind} lessons={strategy} />
          </section>
        )}
        <LinkButton kind="quiet" icon="book" href={`/rules/${kind}`}>
          Read the rules instead
        </LinkButton>
      </div>
    </Frame>
  );
}

function LessonList({ kind, lessons }: { kind: GameKind; lessons: readonly Lesson[] }): JSX.Element {
  return (
    <ol class="plain-list card course">
      {lessons.map(({ id, title }, index) => (
        <li key={id}>
          <Link href={lessonAddress(kind, id)}>
            <span class={classes("course-number", isFinished(kind, id) && "course-done")}>
              {isFinished(kind, id) ? <Icon name="check" size={16} /> : index + 1}
            </span>
            <span class="course-title">
              {title}
              {isFinished(kind, id) && <span class="visually-hidden"> (done)</span>}
            </span>
            <Icon name="next" size={16} />
          </Link>
        </li>
      ))}
    </ol>
  );
}

export function FirstGameButton({
  kind,
  words = "Play your first game",
}: {
  kind: GameKind;
  words?: string;
}): JSX.Element {
  const [busy, run] = useTask();
  return (
    <Button kind="primary" icon="play" disabled={busy} onClick={() => run(() => playNow(kind, "beginner", "classic"))}>
      {words}
    </Button>
  );
}
