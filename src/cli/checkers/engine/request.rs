//! Reads one line of the engine protocol.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use crownfield_checkers::{Game, Position};
use crownfield_checkers_engine::{Engine, Limits, Rung};

pub enum Request {
    IsReady,
    NewGame,
    Set(Setting),
    Position(Game),
    Go(Go),
    Stop,
    Quit,
}

pub enum Setting {
    Book(bool),
    Endgames(bool),
    Hash(usize),
    Threads(usize),
    Level(Rung),
    Seed(u64),
}

pub struct Go {
    pub limits: Limits,
    /// It has no limit, and ends on `stop`.
    pub endless: bool,
}

impl Request {
    /// `None` for a blank line.
    pub fn read(line: &str) -> Result<Option<Self>> {
        let line = line.trim_start_matches('\u{feff}').to_ascii_lowercase();
        let words: Vec<_> = line.split_whitespace().collect();
        Ok(Some(match words[..] {
            [] => return Ok(None),
            ["isready"] => Self::IsReady,
            ["newgame"] => Self::NewGame,
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            [word @ ("isready" | "newgame" | "stop" | "quit"), ..] => bail!("{word} takes nothing after it"),
            ["setoption", "name", name, "value", value] => Self::Set(setting(name, value)?),
            ["setoption", ..] => bail!("write an option as: setoption name Book value false"),
            ["position", ref rest @ ..] => Self::Position(game(rest)?),
            ["go", ref rest @ ..] => Self::Go(go(rest)?),
            [word, ..] => bail!(
                "{} is not a command; use isready, newgame, setoption, position, go, stop or quit",
                quoted(word)
            ),
        }))
    }
}

fn setting(name: &str, value: &str) -> Result<Setting> {
    let switch = |name| value.parse().map_err(|_| anyhow!("{name} is true or false, not {}", quoted(value)));
    Ok(match name {
        "book" => Setting::Book(switch("Book")?),
        "endgames" => Setting::Endgames(switch("Endgames")?),
        "hash" => Setting::Hash(number("Hash", value, 1..=Engine::MAX_HASH as u64)? as usize),
        "threads" => Setting::Threads(number("Threads", value, 1..=Engine::MAX_THREADS as u64)? as usize),
        "level" => Setting::Level(value.parse()?),
        "seed" => Setting::Seed(number("Seed", value, 0..=u64::MAX)?),
        _ => bail!("{} is not an option; use Book, Endgames, Hash, Threads, Level or Seed", quoted(name)),
    })
}

fn game(words: &[&str]) -> Result<Game> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next().unwrap_or_default() {
        ["startpos"] => Position::START,
        ["fen", fen @ ..] => fen.join(" ").parse()?,
        _ => bail!(
            "write a position as: position startpos, or position fen FEN, then any moves: moves 11-15 23-19"
        ),
    };
    // Moves may run past a draw, as in a game played without the draw rules. Then those rules stay off.
    let (mut lenient, mut strict) =
        (Game::from_position(start, false), Some(Game::from_position(start, true)));
    for (word, nth) in parts.next().unwrap_or_default().iter().zip(1..) {
        let route = word.parse().with_context(|| format!("move {nth}"))?;
        let mv = lenient.position().resolve(route).with_context(|| format!("move {nth}, {route}"))?;
        lenient.play(mv)?;
        strict = strict.and_then(|mut game| game.play(mv).is_ok().then_some(game));
    }
    Ok(strict.unwrap_or(lenient))
}

fn go(mut words: &[&str]) -> Result<Go> {
    if let [] | ["infinite"] = words {
        return Ok(Go { limits: Limits::new(), endless: true });
    }
    let mut limits = Limits::new();
    while let [name, value, rest @ ..] = words {
        limits = match *name {
            "movetime" => limits.time(Duration::from_millis(number(name, value, 0..=u64::MAX)?)).move_only(),
            "depth" => limits.depth(number(name, value, 1..=u32::MAX.into())? as u32),
            "nodes" => limits.nodes(number(name, value, 1..=u64::MAX)?),
            _ => break,
        };
        words = rest;
    }
    ensure!(words.is_empty(), "write a search as: go movetime MS, go depth N, go nodes N or go infinite");
    Ok(Go { limits, endless: false })
}

fn number(name: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64> {
    text.parse().ok().filter(|number| range.contains(number)).with_context(|| {
        let most = if *range.end() < u32::MAX.into() { format!("to {}", range.end()) } else { "up".into() };
        format!("{name} is a whole number from {} {most}, not {}", range.start(), quoted(text))
    })
}

fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(40).collect::<String>())
}
