//! The `risk` commands.

mod bench;
mod bot;
mod map;
mod matches;
mod odds;
mod play;
mod review;

use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play in the terminal, against the computer or each other. An unfinished game resumes
    #[command(after_help = "Example:\n  crownfield risk play --seats me,club,club --option goal=missions")]
    Play(play::Play),
    /// Review a finished game: everyone's chances, and what each turn's choices and dice did to them
    #[command(after_help = "Example:\n  crownfield risk review game.txt")]
    Review(review::Review),
    /// Work with map files
    #[command(subcommand, after_help = "Example:\n  crownfield risk map check europe.map")]
    Map(map::Command),
    /// The exact odds of a battle in which both sides roll the most dice
    #[command(after_help = "Example:\n  crownfield risk odds 10 10")]
    Odds(odds::Odds),
    /// Play many games between computer players or your own programs, and count the wins
    #[command(
        after_help = "Example:\n  crownfield risk match --seats expert,club,'cmd:python3 bot.py' --games 100"
    )]
    Match(matches::Match),
    /// Sit at another referee's table: read a table a line in the bot protocol, and answer with an action
    #[command(
        after_help = "Example:\n  crownfield risk match --seats 'cmd:crownfield risk bot --level club',casual,casual"
    )]
    Bot(bot::Bot),
    /// Play a fixed set of games on one thread, and give their checksum and speed
    #[command(after_help = "Example:\n  crownfield risk bench")]
    Bench(bench::Bench),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Play(play) => play.run(),
            Self::Review(review) => review.run(),
            Self::Map(command) => command.run(),
            Self::Odds(odds) => odds.run(),
            Self::Match(matches) => matches.run(),
            Self::Bot(bot) => bot.run(),
            Self::Bench(bench) => bench.run(),
        }
    }
}
