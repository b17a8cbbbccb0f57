import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ChallengeResult, ExpertTurn, JudgedTurn } from "../../api/generated";
import { originsToShare, useNetwork } from "../../invite/network";
import { IS_SITE, isLocal } from "../../pocket/place";
import { copyProgress } from "../../training/offline";
import { record } from "../../training/progress";
import { streakWords } from "../../training/words";
import { AskAgain } from "../../ui/AskAgain";
import { Button, LinkButton } from "../../ui/Button";
import { toast } from "../../ui/messages";
import { copyField } from "../../ui/share";
import { useLoaded } from "../../ui/useLoaded";
import { listed } from "../../ui/words";
import { type Atlas, namedAtlas } from "../atlas";
import { points } from "../coach/figures";
import { challengeApi } from "./api";
import { shareText } from "./share";
import "./challenge.css";

const MOST_NAMED = 7;

interface ResultProps {
  table: string;
  isOwn?: boolean;
  /** What is known of it even if its table is gone or out of reach. */
  score?: number;
}

/** The server hears that the day was played, and the device how the server's attempt ended. */
async function resultOf(table: string): Promise<ChallengeResult> {
  const result = await challengeApi.result(table);
  if (IS_SITE || result.streak === null) return result;
  if (isLocal(table)) record({ kind: "challenge", day: result.challenge.day });
  else copyProgress();
  return result;
}

/** A finished attempt's score beside the expert's, and where it came from. */
export function Result({ table, isOwn = true, score }: ResultProps): JSX.Element {
  const { value, problem, retry } = useLoaded(() => Promise.all([resultOf(table), namedAtlas("classic")]), table);
  if (problem && score !== undefined) return <p>You scored {score}.</p>;
  if (problem) return <AskAgain problem={problem} retry={retry} />;
  if (!value) {
    return (
      <p class="muted" role="status">
        Weighing the choices…
      </p>
    );
  }
  const [result, atlas] = value;
  const { mark, turns, expert, expert_score, expert_reaches, streak } = result;
  const counts = streak !== null;
  return (
    <section class="challenge-result stack" aria-label="Score">
      <dl class="challenge-scores">
        <div>
          <dt>{counts ? "Your score" : isOwn ? "Practice score" : "Their score"}</dt>
          <dd>{mark.score}</dd>
        </div>
        <div>
          <dt>The expert’s</dt>
          <dd>{expert_score}</dd>
        </div>
      </dl>
      <p class="muted small">
        {!!streak && <b>{streakWords(streak)}. </b>}
        {mark.is_given_up ? "Resigning, or never attacking, scores nothing." : "Only choices are scored, not dice."} The
        expert reached the goal in {expert_reaches}% of its tries.
      </p>
      {counts && <Share result={result} />}
      {turns.length > 0 && <Turns turns={turns} />}
      {expert && (
        <div class="small">
          <h3>The expert’s first turn</h3>
          <p>{planInWords(expert, atlas)}</p>
          <p class="muted">{expert.why}</p>
        </div>
      )}
      {turns.length > 0 && (
        <LinkButton icon="chart" href={`/review/risk/${table}`}>
          Review it on the map
        </LinkButton>
      )}
    </section>
  );
}

function Turns({ turns }: { turns: JudgedTurn[] }): JSX.Element {
  return (
    <table class="challenge-table">
      <caption class="muted small">In points of winning chance</caption>
      <thead>
        <tr>
          <th scope="col">Turn</th>
          <th scope="col">Choices</th>
          <th scope="col">Dice (not scored)</th>
        </tr>
      </thead>
      <tbody>
        {turns.map(({ cost, luck }, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            <td>{points(-cost)}</td>
            <td class="muted">{points(luck)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function planInWords({ sets, placings, attacks, maneuver }: ExpertTurn, atlas: Atlas): string {
  const targets = attacks.map(({ to }) => atlas.name(to));
  if (targets.length > MOST_NAMED + 1) targets.splice(MOST_NAMED, Infinity, `${targets.length - MOST_NAMED} more`);
  const steps = [
    sets > 0 && `Trade ${sets === 1 ? "a set" : `${sets} sets`}.`,
    `Place ${listed(placings.map(({ at, armies }) => `${armies} on ${atlas.name(at)}`))}.`,
    attacks.length > 0 ? `Attack ${listed(targets)}.` : "Make no attack.",
    maneuver && `Move ${maneuver.armies} from ${atlas.name(maneuver.from)} to ${atlas.name(maneuver.to)}.`,
  ];
  return steps.filter(Boolean).join(" ");
}

function Share({ result }: { result: ChallengeResult }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = async (): Promise<void> => {
    if (!field.current) return;
    // A hidden field can't be selected, and this click can't wait for the next render.
    field.current.hidden = false;
    setOpen(true);
    toast((await copyField(field.current)) ? "Result copied." : "The result is selected: copy it from there.");
  };
  const text = shareText(result, originsToShare(useNetwork().network)[0]);
  return (
    <>
      <Button icon="copy" onClick={copy}>
        Copy the result to share
      </Button>
      <textarea
        ref={field}
        class="small"
        aria-label="Result to share"
        readOnly
        hidden={!isOpen}
        rows={4}
        value={text}
      />
    </>
  );
}
