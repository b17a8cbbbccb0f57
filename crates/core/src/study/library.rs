//! What a library does wherever it is stored: taking in a file, writing a study, and posing a collection's problem.

use std::io::{Read, Write};
use std::sync::atomic::AtomicBool;

use crownfield_checkers::pdn::Record;
use crownfield_checkers_engine::endgame::Endgames;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use super::files::{Contents, LARGEST_FILE, first_game};
use super::{heading, tree};
use crate::table::secrets::Secret;
use crate::training::exercises;
use crate::training::progress::Runs;
use crate::wire::library::{CollectionHead, FileName, OpenedGame, StudyChange};
use crate::wire::study::StudyGame;
use crate::wire::training::PosedProblem;
use crate::wire::{ErrorCode, Problem};

const ID_CHARACTERS: usize = 16;
const LONGEST_NAME: usize = 100;

pub enum Intake {
    Game(OpenedGame),
    /// With the bytes to store, which [`unpack`] reads.
    Collection(CollectionHead, Vec<u8>),
}

/// A collection is named by its games, so a file that is added twice is there once.
pub fn take_in(file: &[u8], wish: FileName, salt: &Secret) -> Result<Intake, Problem> {
    let mut contents = Contents::read(file)?;
    if let Some(game) = contents.only.take().filter(|_| wish.collect != Some(true)) {
        return Ok(Intake::Game(game));
    }
    let bytes = contents.encode();
    let title = Some(heading::shortened(&wish.name.unwrap_or_default())).filter(|name| !name.is_empty());
    let head = CollectionHead {
        id: String::from(salt.child(&hex::encode(Sha256::digest(&bytes))))[..ID_CHARACTERS].to_owned(),
        title: title.unwrap_or_else(|| "Pasted games".into()),
        games: contents.games.len() as u32,
        unkept: None,
    };
    let mut packer = GzEncoder::new(Vec::new(), Compression::new(3));
    let packed = packer.write_all(&bytes).and_then(|()| packer.finish()).expect("memory takes any write");
    Ok(Intake::Collection(head, packed))
}

pub fn unpack(body: &[u8]) -> Result<Contents, Problem> {
    let mut bytes = Vec::new();
    let contents = GzDecoder::new(body).read_to_end(&mut bytes).ok().and_then(|_| Contents::decode(&bytes));
    contents.ok_or_else(|| {
        ErrorCode::Damaged.because(
            "That collection is damaged, or is a newer Crownfield's: delete it, and add its file again.",
        )
    })
}

pub fn too_large() -> Problem {
    let megabytes = LARGEST_FILE >> 20;
    ErrorCode::TooLarge
        .because(format!("The file is larger than {megabytes} MB: split it into smaller files."))
}

pub fn no_collection() -> Problem {
    ErrorCode::NotFound.because("That collection isn't in your library: add its file again.")
}

pub fn changed_elsewhere() -> Problem {
    ErrorCode::Conflict.because("The study has been changed on another device.")
}

/// The title and the PDN to store.
pub fn write_study(id: &str, change: &StudyChange) -> Result<(String, String), Problem> {
    check_name(id).and(check_name(&change.version))?;
    let record = tree::to_record(&change.game)?;
    let pdn = record.to_string();
    // What couldn't be opened again, being past the reader's limits, mustn't be taken.
    read_study(&pdn).map(|_| (heading::title(&record), pdn))
}

pub fn read_study(pdn: &str) -> Result<StudyGame, Problem> {
    tree::from_record(&first_game(pdn)?)
}

fn check_name(name: &str) -> Result<(), Problem> {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let refusal =
        || ErrorCode::Malformed.because("A study's id and version are up to 100 letters, digits and dashes.");
    (is_plain && (1..=LONGEST_NAME).contains(&name.len())).then_some(()).ok_or_else(refusal)
}

/// A collection as a set of problems, with those that the player has solved.
pub struct ProblemSet {
    pub head: CollectionHead,
    pub solved: Runs,
}

impl ProblemSet {
    /// `wanted` is a number, or `next` for the first that is unsolved.
    pub fn number(&self, wanted: &str) -> u32 {
        if wanted == "next" { self.unsolved_after(0).unwrap_or(1) } else { wanted.parse().unwrap_or(0) }
    }

    fn unsolved_after(&self, last: u32) -> Option<u32> {
        (last + 1..=self.head.games).chain(1..last).find(|&it| !self.solved.contains(it))
    }

    pub fn pose(self, number: u32, record: &Record, endgames: &Endgames, stop: &AtomicBool) -> PosedProblem {
        PosedProblem {
            exercise: exercises::problem(format!("{}-{number}", self.head.id), record, endgames, stop),
            number,
            title: heading::problem_title(record, number),
            problems: self.head.games,
            solved: self.solved.count(),
            is_solved: self.solved.contains(number),
            next: self.unsolved_after(number),
            set: self.head.title,
        }
    }
}
