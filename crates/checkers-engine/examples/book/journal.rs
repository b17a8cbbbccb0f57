//! The searches, on every core, with a file that remembers them.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Mutex;
use std::thread;

use crownfield_checkers::{Game, Move, Position};
use crownfield_checkers_engine::{Engine, Limits};

pub const NODES: u64 = 250_000;

/// Which of these moves is best?
pub struct Question {
    pub position: Position,
    pub moves: Vec<Move>,
}

/// A move and its score, where 100 is about a man.
pub type Answer = (Move, i32);

pub struct Journal {
    file: File,
    /// By the question in words: an index into its moves, and the score.
    known: HashMap<String, (usize, i32)>,
}

impl Journal {
    pub fn open(path: &Path) -> io::Result<Self> {
        let (mut file, mut text) =
            (File::options().create(true).read(true).append(true).open(path)?, String::new());
        file.read_to_string(&mut text)?;
        // A line that was cut off lacks its last bracket.
        let entry = |line: &str| {
            let (question, answer) = line.strip_suffix(')')?.split_once(" (")?;
            let (index, score) = answer.split_once(' ')?;
            Some((question.to_owned(), (index.parse().ok()?, score.parse().ok()?)))
        };
        writeln!(file)?;
        Ok(Self { file, known: text.lines().filter_map(entry).collect() })
    }

    pub fn answer(&mut self, questions: &[Question]) -> io::Result<Vec<Answer>> {
        let words = |question: &Question| format!("{} {:?}", question.position, question.moves);
        let open = Mutex::new(questions.iter().filter(|question| !self.known.contains_key(&words(question))));
        let next = || open.lock().ok()?.next();
        let work = || {
            std::iter::from_fn(next).map(|question| (words(question), search(question))).collect::<Vec<_>>()
        };
        let threads = thread::available_parallelism()?.get();
        let found: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("a search doesn't panic")).collect()
        });
        let lines: String =
            found.iter().map(|(words, (index, score))| format!("{words} ({index} {score})\n")).collect();
        self.file.write_all(lines.as_bytes())?;
        self.known.extend(found);
        let answer = |question: &Question| {
            let (index, score) = self.known[&words(question)];
            (question.moves[index], score)
        };
        Ok(questions.iter().map(answer).collect())
    }
}

/// A fresh engine each time makes the book the same on any number of threads.
fn search(Question { position, moves }: &Question) -> (usize, i32) {
    let analysis =
        Engine::new(2).search(&Game::from_position(*position, true), &Limits::new().nodes(NODES).only(moves));
    let best = analysis.best().expect("the position has moves");
    (moves.iter().position(|&mv| mv == best.first()).unwrap_or(0), best.score().points())
}
