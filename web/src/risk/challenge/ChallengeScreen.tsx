import type { JSX } from "preact";
import { isStandingIn } from "../../api/dispatch";
import type { BeginChallenge, BegunChallenge, ChallengeDay } from "../../api/generated";
import { randomHex } from "../../api/http";
import { playerToken } from "../../player/enrol";
import { me } from "../../player/me";
import { post } from "../../session/outbox";
import { enterNewTable } from "../../session/seating";
import { useToday } from "../../training/useToday";
import { streakWords } from "../../training/words";
import { Button } from "../../ui/Button";
import { Emblem } from "../../ui/Emblem";
import { Frame, Waiting } from "../../ui/Frame";
import { navigate } from "../../ui/router";
import { useTask } from "../../ui/useTask";
import { capitalised } from "../../ui/words";
import { type Atlas, namedAtlas } from "../atlas";
import { Board } from "../board/Board";
import { castOf } from "../cast";
import { describer, holdingsOf } from "../table/marks";
import { challengeApi } from "./api";
import { ClubMarks } from "./ClubMarks";
import { Result } from "./Result";
import { dateOf } from "./share";
import { fateOf, termsOf } from "./words";

async function begin(day: number, practice: boolean): Promise<void> {
  const make = async (): Promise<string> => {
    const body = { day, practice, key: randomHex() } satisfies BeginChallenge;
    const letter = { table: "", game: "risk", path: "/page/challenge", body, local: "offline" } as const;
    const subject = `challenge ${day} ${String(practice)}`;
    return (await post<BegunChallenge>({ ...letter, token: await playerToken(true) }, subject)).table;
  };
  navigate(await enterNewTable(make));
}

/** Today's position and goal, and once it is played the score and the clubs' tables. */
export function ChallengeScreen(): JSX.Element {
  const { value, problem, retry } = useToday(
    () => Promise.all([challengeApi.wholeDay(), namedAtlas("classic")]),
    me.value?.player.id ?? "",
  );
  const [busy, run] = useTask();
  if (!value) return <Waiting problem={problem} retry={retry} />;
  const [{ today, preview, clubs }, atlas] = value;
  const { challenge, colour, table, mark, streak, best_streak } = today;
  return (
    <Frame title="Daily challenge" width="wide">
      <div class="challenge">
        <header class="challenge-head">
          <p class="eyebrow">Risk challenge · {dateOf(challenge.day)}</p>
          <h1>{termsOf(challenge)}</h1>
          <p class="challenge-side">
            <Emblem colour={colour} size={20} />
            You are {capitalised(colour)}. {preview.rule}
          </p>
        </header>
        <Preview preview={preview} objectives={challenge.objectives} atlas={atlas} />
        <div class="card stack challenge-aside">
          {mark && table ? (
            <>
              <h2>{fateOf(mark)}</h2>
              <Result table={table} score={mark.score} />
            </>
          ) : (
            <p>
              Everyone plays this against the expert. Your choices score up to 100, whatever the dice do. Only the first
              attempt counts, and it has no hints.
              {isStandingIn() &&
                !table &&
                " With no connection it keeps up your streak, but its score stays on this device."}
            </p>
          )}
          <Button
            kind="primary"
            large={!mark}
            icon={mark ? "again" : "play"}
            disabled={busy}
            onClick={() => run(() => begin(challenge.day, mark !== null))}
          >
            {mark ? "Practise it" : table ? "Carry on" : "Start"}
          </Button>
          {best_streak > (mark ? streak : 0) && (
            <p class="muted small">
              {streak > 0 && !mark && `${streakWords(streak)}. `}Your best is {streakWords(best_streak)}.
            </p>
          )}
        </div>
        <div class="stack">
          {clubs.map((club) => (
            <ClubMarks key={club.id} club={club} />
          ))}
        </div>
      </div>
    </Frame>
  );
}

interface PreviewProps {
  preview: ChallengeDay["preview"];
  objectives: string[];
  atlas: Atlas;
}

function Preview({ preview, objectives, atlas }: PreviewProps): JSX.Element {
  const { view, colours } = preview;
  const cast = castOf(
    colours.map((colour) => ({ colour, name: capitalised(colour) })),
    view.turn,
  );
  return (
    <div class="challenge-board">
      <Board
        drawing={atlas.drawing}
        holdings={holdingsOf(view, cast)}
        marks={{ noted: objectives }}
        focus={{ must: objectives, all: true }}
        describe={describer(view, atlas, cast)}
      />
    </div>
  );
}
