import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../checkers/board/Board";
import type { Arrow } from "../checkers/board/parts";
import { preferences } from "../checkers/preferences";
import { Button, IconButton } from "../ui/Button";
import { Choice } from "../ui/fields";
import { Frame } from "../ui/Frame";
import { keep } from "./desk";
import { ExportDialog } from "./ExportDialog";
import { LinesPanel, useBestLines } from "./LinesPanel";
import { MoveTree } from "./MoveTree";
import { NoteDialog } from "./NoteDialog";
import { OpenDialog, useIncomingFiles } from "./OpenDialog";
import { PlayOnDialog } from "./PlayOnDialog";
import { ReviewPanel } from "./ReviewPanel";
import { SetUp } from "./SetUp";
import { Steps, useStepKeys } from "./Steps";
import type { Study } from "./study";
import { isError, RESULTS } from "./words";
import "./panels.css";
import "./study.css";

const PANELS = [
  { value: "review", label: "Review" },
  { value: "lines", label: "Best lines" },
] as const;

type Task = "open" | "export" | "note" | "play" | "setUp";

interface StudyViewProps {
  study: Study;
  title: string;
  reviewAtOnce?: boolean;
}

export function StudyView({ study, title, reviewAtOnce }: StudyViewProps): JSX.Element {
  const [task, setTask] = useState<Task>();
  const [incoming, setIncoming] = useState<Blob>();
  const close = (): void => {
    setTask(undefined);
    setIncoming(undefined);
  };
  useIncomingFiles((file) => {
    setIncoming(file);
    setTask("open");
  });
  useEffect(() => keep(study), [study.revision.value]);
  useEffect(() => {
    if (reviewAtOnce) void study.review();
    return () => study.cancelReview();
  }, []);

  const tools = (
    <>
      <Button kind="quiet" icon="upload" onClick={() => setTask("open")}>
        Open
      </Button>
      <Button kind="quiet" icon="download" onClick={() => setTask("export")}>
        Export
      </Button>
    </>
  );
  return (
    <Frame title={title} width="full" tools={tools}>
      {task === "setUp" ? (
        <SetUp fen={study.at.value.fen} bottom={study.bottom.value} onClose={close} />
      ) : (
        <Workbench study={study} title={title} onTask={setTask} />
      )}
      {task === "open" && <OpenDialog incoming={incoming} onClose={close} />}
      {task === "export" && <ExportDialog study={study} onClose={close} />}
      {task === "note" && <NoteDialog study={study} onClose={close} />}
      {task === "play" && <PlayOnDialog fen={study.at.value.fen} side={study.bottom.value} onClose={close} />}
    </Frame>
  );
}

function Workbench({ study, title, onTask }: StudyViewProps & { onTask: (task: Task) => void }): JSX.Element {
  const [at, panel, problem] = [study.at.value, study.panel.value, study.problem.value];
  const best = useBestLines(panel === "lines" && at.legal.length > 0 ? at.fen : null);
  const advice = best.value?.lines.map(({ moves: [move = ""] }, rank): Arrow => ({
    move,
    tone: rank ? "quiet" : "good",
  }));
  useStepKeys(study);
  return (
    <div class="study" data-revision={study.revision.value}>
      <div class="study-board">
        <Board
          fen={at.fen}
          lastMove={at.action || undefined}
          bottom={study.bottom.value}
          legal={at.legal}
          onMove={(move) => study.move(move)}
          arrows={panel === "review" ? reviewArrows(study) : advice?.toReversed()}
          numbers={preferences.value.numbers}
        />
      </div>
      <div class="study-side">
        <Heading study={study} title={title} />
        <Choice label="Show" hideLabel value={panel} options={PANELS} onChange={(to) => (study.panel.value = to)} />
        {problem && (
          <p class="problem small" role="alert">
            {problem}
          </p>
        )}
        {panel === "review" ? (
          <ReviewPanel study={study} onPlayOn={() => onTask("play")} />
        ) : (
          <LinesPanel study={study} best={best} />
        )}
        <MoveTree study={study} />
        <Steps study={study}>
          <IconButton icon="flip" label="Flip the board" onClick={() => study.flip()} />
        </Steps>
        <div class="study-tools" role="group" aria-label="Tools">
          <Button kind="tool" icon="computer" disabled={at.legal.length === 0} onClick={() => onTask("play")}>
            Play from here
          </Button>
          <Button kind="tool" icon="chat" onClick={() => onTask("note")}>
            Note
          </Button>
          <Button kind="tool" icon="target" onClick={() => onTask("setUp")}>
            Set up a position
          </Button>
        </div>
      </div>
    </div>
  );
}

function Heading({ study, title }: StudyViewProps): JSX.Element {
  const [black, white] = [study.tag("Black", "Red", "P1"), study.tag("White", "P2")];
  const about = [study.result !== "*" && RESULTS[study.result], study.tag("Event"), study.tag("Date")].filter(Boolean);
  return (
    <header class="study-heading">
      <h1>
        {(black ?? white) ? (
          <>
            <bdi>{black ?? "Black"}</bdi> – <bdi>{white ?? "White"}</bdi>
          </>
        ) : (
          title
        )}
      </h1>
      {about.length > 0 && <p class="muted small">{about.join(" · ")}</p>}
    </header>
  );
}

/** During a second try, the better move stays hidden. */
function reviewArrows(study: Study): Arrow[] {
  const [at, retried] = [study.at.value, study.retrying.value];
  if (retried) return at === retried.parent ? [{ move: retried.action, tone: "bad" }] : [];
  if (!isError(at.verdict)) return [];
  return [{ move: at.action, tone: "bad" }, { move: at.verdict?.best.moves[0] ?? at.action }];
}
