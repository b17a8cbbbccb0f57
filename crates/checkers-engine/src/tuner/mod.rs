//! Self-play that learns the network and tunes the search's margins. It promises nothing.
//!
//! Everything is seeded, and uses only float operations that are rounded exactly (never `exp` or `powf`), so
//! every machine gets the same result, on any number of threads.

mod margins;
mod model;
mod openings;
mod plan;
mod player;
mod progress;
mod sample;
mod selfplay;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

pub use margins::tune;
pub use plan::train;

/// Does `count` numbered jobs. Each has its own place in the answer, so the threads' timing doesn't matter.
fn in_parallel<T: Send>(count: usize, threads: NonZeroUsize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&number| number < count).map(|number| (number, job(number))).collect::<Vec<_>>()
    };
    let mut done: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.get()).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("self-play doesn't panic")).collect()
    });
    done.sort_by_key(|&(number, _)| number);
    done.into_iter().map(|(_, answer)| answer).collect()
}
