import type { JSX } from "preact";
import type { Pairing } from "../../api/generated";
import { obstacle } from "../../reminders/device";
import { ReminderSwitch } from "../../reminders/ReminderSwitch";
import { tableAddress } from "../../session/seating";
import { Button, classes, LinkButton } from "../../ui/Button";
import { Crest } from "../../ui/Frame";
import { useTask } from "../../ui/useTask";
import { count, listed } from "../../ui/words";
import { eventApi } from "../api";
import { ordinal, someOf } from "../words";
import {
  hasRoundToCome,
  isBye,
  isRoundOpen,
  ownEntry,
  ownPairing,
  ownTables,
  winnersOf,
  type EventProps,
  type View,
} from "./contest";
import { Countdown } from "./Countdown";

type Words = [heading: string, text: string];

function atTheEnd(event: View): Words {
  const winners = winnersOf(event);
  const [first] = winners;
  if (!first) return ["The event is over", "No games were played."];
  const own = ownEntry(event);
  const names = someOf(winners.map(({ name }) => name));
  const place = own && own.rank > 1 ? ` You came ${ordinal(own.rank)}, with ${own.points}.` : "";
  const heading = winners.length > 1 ? `${names} share first place` : own === first ? "You win!" : `${names} wins`;
  return [heading, `With ${count(first.points, "point")}.${place}`];
}

function inPairing(event: View, pairing: Pairing): Words {
  const score = pairing.points[pairing.players.indexOf(event.viewer)];
  const points = score ? count(score, "point") : "no points";
  const unfinished = (event.rounds.at(-1) ?? []).filter(({ finished }) => !finished).length;
  const waiting = isRoundOpen(event) ? `Waiting for ${count(unfinished, "more table")} to finish.` : "";
  if (isBye(pairing))
    return ["You have a bye this round", `${event.format === "swiss" ? `It scores ${points}. ` : ""}${waiting}`];
  if (pairing.finished) return [`You scored ${points}`, waiting || `Round ${event.rounds.length} is finished.`];

  const rivals = listed(pairing.players.filter((player) => player !== event.viewer).map(event.nameOf));
  if (!event.over_the_board) return [`You play ${rivals}`, ""];
  const table = (event.rounds.at(-1) ?? []).indexOf(pairing) + 1;
  const colour = event.game === "checkers" ? `You have ${colourIn(event, 1)} first, then change. ` : "";
  const afterwards = event.organiser ? "Enter the result under Rounds." : "Tell an organiser the result.";
  return [`You play ${rivals} at table ${table}`, colour + afterwards];
}

function situation(event: View): Words {
  const own = ownEntry(event);
  const pairing = ownPairing(event);
  if (event.status === "over") return atTheEnd(event);
  if (own?.withdrawn) return ["You are withdrawn", "Your points stay."];
  if (event.format === "season")
    return ["The season is open", "A game counts when its table is set to count, and two members or more play in it."];
  if (event.status === "upcoming") {
    const start = event.next_round_at ? "" : ` It starts when ${event.organiser ? "you say" : "an organiser says"}.`;
    const heading = own ? "You’re entered" : event.may_enter ? "Entries are open" : "Not yet started";
    return [heading, `${count(event.standings.length, "player")} so far.${start}`];
  }
  if (!own) return ["You’re watching", event.may_enter ? "You can still enter, and play from the next round." : ""];
  return pairing ? inPairing(event, pairing) : ["You’re entered", "You play from the next round."];
}

function colourIn(event: View, game: number): string {
  return ownPairing(event)?.players[(game - 1) % 2] === event.viewer ? "Black" : "White";
}

/** What the viewer has to do now, or is waiting for. */
export function NextStep({ event, refresh }: EventProps): JSX.Element {
  const [busy, run] = useTask();
  const [heading, text] = situation(event);
  const tables = ownTables(event);
  const pairing = ownPairing(event);
  const own = ownEntry(event);
  const isWaiting = own && !own.withdrawn && tables.length === 0 && hasRoundToCome(event);
  return (
    <section class={classes("card stack next-step", tables.length > 0 && "next-step-due")} aria-label="Now">
      <div class="next-step-words" aria-live="polite">
        {winnersOf(event).length > 0 && <Crest size={44} />}
        <div>
          <h2>{heading}</h2>
          {text && <p>{text}</p>}
          {pairing?.ballot && !pairing.finished && event.status === "playing" && <p>Ballot: {pairing.ballot}</p>}
          {event.remark && (event.organiser || event.status === "over") && <p class="muted small">{event.remark}</p>}
        </div>
      </div>
      {tables.map(({ table, game }) => (
        <LinkButton key={table} kind="primary" large icon="play" href={tableAddress(table)}>
          {event.game === "checkers" ? `Play game ${game} as ${colourIn(event, game)}` : "Play"}
        </LinkButton>
      ))}
      <Countdown event={event} />
      {event.may_enter && (
        <Button
          kind="primary"
          large
          disabled={busy}
          onClick={() => run(() => eventApi.enter(event.id, event.viewer).then(refresh))}
        >
          {own ? "Come back" : "Enter"}
        </Button>
      )}
      {event.format === "season" && event.status !== "over" && (
        <LinkButton kind="primary" icon="plus" href={`/new/${event.game}?club=${event.club}`}>
          New table
        </LinkButton>
      )}
      {isWaiting && event.arrival_seconds !== null && !event.over_the_board && (
        <p class="muted small">Keep this page open, and it takes you to your next game.</p>
      )}
      {isWaiting && <Reminders />}
    </section>
  );
}

/** Where there can be no switch, the long reason is folded away. */
function Reminders(): JSX.Element {
  if (!obstacle.value || obstacle.value.kind === "refused") return <ReminderSwitch />;
  return (
    <details class="small next-step-reminders">
      <summary>About reminders</summary>
      <ReminderSwitch />
    </details>
  );
}
