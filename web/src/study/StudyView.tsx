import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../checkers/board/Board";
import type { Arrow } from "../checkers/board/parts";
import { preferences } from "../checkers/preferences";
import { IS_SITE } from "../pocket/place";
import { Button, IconButton } from "../ui/Button";
import { Choice } from "../ui/fields";
import { Frame } from "../ui/Frame";
import { queryParameter } from "../ui/router";
import { ExportDialog } from "./ExportDialog";
import { Gauge } from "./Gauge";
import { ExplorerPanel } from "./library/ExplorerPanel";
import { keep } from "./library/keeper";
import { ShareDialog } from "./library/ShareDialog";
import { useIncomingFiles } from "./library/useIncomingFiles";
import { LinesPanel, useBestLines } from "./LinesPanel";
import { MoveTree } from "./MoveTree";
import { NoteDialog } from "./NoteDialog";
import { OpenDialog } from "./OpenDialog";
import { PlayOnDialog } from "./PlayOnDialog";
import { nameOf, tagOf } from "./records";
import { ReviewPanel } from "./ReviewPanel";
import { enterSetUp, SET_UP, SetUp } from "./SetUp";
import { Steps, useStepKeys } from "./Steps";
import { StorageNotice } from "./StorageNotice";
import type { Study } from "./study";
import { advantage, isError, RESULTS, turnOf } from "./words";
import "./panels.css";
import "./study.css";

const PANELS = [
  { value: "review", label: "Review" },
  { value: "lines", label: "Best lines" },
  { value: "explorer", label: "Explorer" },
  { value: "moves", label: "Moves" },
] as const;

type Task = "open" | "export" | "share" | "note" | "play";

interface StudyViewProps {
  study: Study;
  title: string;
  /** Whose it is, if not the player's. */
  credit?: string;
}

export function StudyView({ study, title, credit }: StudyViewProps): JSX.Element {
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
  useLayoutEffect(() => study.show(), [study]);
  useLayoutEffect(() => keep(study), [study]);

  const tools = (
    <>
      <Button kind="quiet" icon="upload" onClick={() => setTask("open")}>
        Open
      </Button>
      <Button kind="quiet" icon="download" onClick={() => setTask("export")}>
        Export
      </Button>
      {!IS_SITE && <IconButton icon="link" label="Keep and share" onClick={() => setTask("share")} />}
    </>
  );
  return (
    <Frame title={title} width="full" tools={tools}>
      <StorageNotice study={study} onExport={() => setTask("export")} onMakeRoom={() => setTask("open")} />
      {queryParameter(SET_UP) === null ? (
        <Workbench study={study} title={title} credit={credit} onTask={setTask} />
      ) : (
        <SetUp study={study} />
      )}
      {task === "open" && <OpenDialog current={study} incoming={incoming} onClose={close} />}
      {task === "export" && <ExportDialog study={study} onClose={close} />}
      {task === "share" && <ShareDialog study={study} onClose={close} />}
      {task === "note" && <NoteDialog study={study} onClose={close} />}
      {task === "play" && <PlayOnDialog fen={study.at.fen} side={study.bottom} onClose={close} />}
    </Frame>
  );
}

function Workbench({ study, title, credit, onTask }: StudyViewProps & { onTask: (task: Task) => void }): JSX.Element {
  const [{ at, bottom }, { panel }, problem] = [study, study.view, study.problem.value];
  const panels = useRef<HTMLDivElement>(null);
  const best = useBestLines(panel === "lines" && at.legal.length > 0 ? at.fen : null);
  const advice = best.value?.lines.map(({ moves: [move = ""] }, rank): Arrow => ({
    move,
    tone: rank ? "quiet" : "good",
  }));
  const [top] = best.value?.lines ?? [];
  const standing = {
    lines: top && advantage(top, turnOf(at.fen)),
    review: at.verdict && advantage(at.verdict.played, turnOf(at.verdict.fen)),
    explorer: undefined,
    moves: undefined,
  }[panel];
  useStepKeys(study);
  useLayoutEffect(() => panels.current?.scrollTo(0, 0), [panel, problem, study.view.retrying]);
  return (
    <div class="study">
      <div class="study-board">
        <Board
          fen={at.fen}
          lastMove={at.action || undefined}
          bottom={bottom}
          legal={at.legal}
          onMove={(move) => (panel === "explorer" ? study.explore(move) : study.move(move))}
          arrows={panel === "review" ? reviewArrows(study) : advice?.toReversed()}
          numbers={preferences.value.numbers}
        />
        <Gauge advantage={standing} bottom={bottom} />
      </div>
      <div class="study-side">
        <Heading study={study} title={title} credit={credit} />
        <div class="study-tabs" onClick={releaseKeys}>
          <Choice label="Show" hideLabel value={panel} options={PANELS} onChange={(to) => study.look({ panel: to })} />
          <IconButton icon="flip" label="Flip the board" onClick={() => study.flip()} />
        </div>
        <div ref={panels} class="study-panels">
          {problem && (
            <p class="problem small" role="alert">
              {problem}
            </p>
          )}
          {panel === "review" && <ReviewPanel study={study} onPlayOn={() => onTask("play")} />}
          {panel === "lines" && <LinesPanel study={study} best={best} />}
          {panel === "explorer" && <ExplorerPanel study={study} />}
          <MoveTree study={study} />
        </div>
        <div class="study-bar">
          <div class="study-tools" role="group" aria-label="Tools">
            <Button kind="tool" icon="target" aria-label="Set up a position" onClick={() => enterSetUp(study)}>
              Set up
            </Button>
            <Button
              kind="tool"
              icon="computer"
              aria-label="Play from here"
              disabled={at.legal.length === 0}
              onClick={() => onTask("play")}
            >
              Play
            </Button>
            <Button kind="tool" icon="chat" onClick={() => onTask("note")}>
              Note
            </Button>
          </div>
          <Steps study={study} />
        </div>
      </div>
    </div>
  );
}

/** After a click on a tab, the arrow keys should go on stepping through the game, and not change tabs. */
function releaseKeys({ detail, target }: MouseEvent): void {
  if (detail > 0 && target instanceof Element) target.closest("main")?.focus({ preventScroll: true });
}

function Heading({ study: { work }, title, credit }: StudyViewProps): JSX.Element {
  const [black, white] = [nameOf(work, "black"), nameOf(work, "white")];
  const chosen = tagOf(work, "Title");
  const about = [credit, work.result !== "*" && RESULTS[work.result], tagOf(work, "Event"), tagOf(work, "Date")].filter(
    Boolean,
  );
  return (
    <header class="study-heading">
      <h1>
        {chosen ? (
          <bdi>{chosen}</bdi>
        ) : (black ?? white) ? (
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
function reviewArrows({ at, retrying, turning }: Study): Arrow[] {
  if (retrying) return at === retrying.parent ? [{ move: retrying.action, tone: "bad" }] : [];
  if (!isError(at.verdict) && at !== turning?.move) return [];
  return [{ move: at.action, tone: "bad" }, { move: at.verdict?.best.moves[0] ?? at.action }];
}
