import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameKind } from "../api/generated";
import { Button, classes, IconButton, LinkButton } from "../ui/Button";
import { Frame, Waiting } from "../ui/Frame";
import { Link, navigate } from "../ui/router";
import { play } from "../ui/sound";
import { useLoaded } from "../ui/useLoaded";
import { count } from "../ui/words";
import { type Course, loadCourse } from "./course";
import { FirstGameButton } from "./CourseScreen";
import { lessonAddress, markFinished } from "./progress";
import { RulesButton } from "./RulesScreen";
import { LessonSession } from "./session";
import "./lessons.css";

export function LessonScreen({ kind, id }: { kind: GameKind; id: string }): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const { value, problem, retry } = useLoaded(async () => {
    const course = await loadCourse(kind);
    const lesson = [...course.rules, ...course.strategy].find((other) => other.id === id);
    if (!lesson) throw new Error("There is no such lesson. Pick one from home.");
    return { course, session: await LessonSession.open(kind, lesson) };
  }, `${kind}/${id}/${attempt}`);
  if (!value) return <Waiting problem={problem} retry={retry} />;

  const { course, session } = value;
  const { game } = course;
  const tools = (
    <>
      <RulesButton kind={kind} game={game} />
      <IconButton icon="list" label="All lessons" onClick={() => navigate(`/learn/${kind}`)} />
      <IconButton icon="again" label="Start this lesson again" onClick={() => setAttempt(attempt + 1)} />
    </>
  );
  return (
    <Frame title={session.lesson.title} width="full" tools={tools}>
      <Coach kind={kind} course={course} session={session} />
      <game.Table session={session} />
    </Frame>
  );
}

function Coach({ kind, course, session }: { kind: GameKind; course: Course; session: LessonSession }): JSX.Element {
  const { lesson } = session;
  const onStrategy = course.strategy.includes(lesson);
  const part = onStrategy ? course.strategy : course.rules;
  const index = part.indexOf(lesson);
  const next = part[index + 1];
  const beyond = !next && !onStrategy && course.strategy[0];
  const step = lesson.steps[session.progress.value];
  const actions = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (step) return;
    markFinished(kind, lesson.id);
    play("crown");
    actions.current?.querySelector<HTMLElement>(".button")?.focus();
  }, [step]);
  const showMe = async (): Promise<void> => {
    const hint = await session.hint();
    if (hint) await session.act(hint.action);
  };
  return (
    <section class={classes("coach", !step && "coach-done")} aria-label="Lesson" data-step={session.progress.value}>
      <div class="coach-title">
        <p class="eyebrow">
          {onStrategy ? "Strategy" : "Lesson"} {index + 1} of {part.length}
        </p>
        <h1>{lesson.title}</h1>
      </div>
      <p class="coach-words" aria-live="polite">
        {step ? step.say : lesson.moral}
        {!step && beyond && (
          <>
            {" "}
            That is every rule. Play now, or go on to{" "}
            <Link href={lessonAddress(kind, beyond.id)}>
              {count(course.strategy.length, "short lesson")} on strategy
            </Link>
            .
          </>
        )}
      </p>
      <div ref={actions} class="coach-action">
        {step ? (
          <Button icon="eye" disabled={!session.canAct.value} onClick={showMe}>
            Show me
          </Button>
        ) : next ? (
          <LinkButton kind="primary" icon="forward" href={lessonAddress(kind, next.id)}>
            Next lesson
          </LinkButton>
        ) : (
          <FirstGameButton kind={kind} words={onStrategy ? "Play a game" : undefined} />
        )}
      </div>
    </section>
  );
}
