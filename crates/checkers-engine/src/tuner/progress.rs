//! What the trainer has done so far, kept in a folder so that a run can go on after a stop.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::model::Model;
use super::sample::Packed;
use crate::random::Random;

const VERSION: u32 = 2;

pub(super) struct Progress {
    pub round: usize,
    pub model: Model,
    pub samples: Vec<Packed>,
    saved_samples: usize,
}

impl Progress {
    /// The saved progress, or a fresh start from `seed`.
    pub fn open(folder: &Path, seed: u64) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let model = Model::new(&mut Random::new(seed));
        let mut progress = Self { round: 0, model, samples: Vec::new(), saved_samples: 0 };
        let mut state = match File::open(folder.join("state")) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(progress),
            state => BufReader::new(state?),
        };
        if read(&mut state)? != VERSION {
            return Err(io::Error::other("the folder holds another version's run; name an empty one"));
        }
        progress.round = read(&mut state)? as usize;
        progress.saved_samples = read(&mut state)? as usize;
        for number in progress.numbers() {
            *number = f32::from_bits(read(&mut state)?);
        }
        let mut file = BufReader::new(File::open(folder.join("samples"))?);
        for _ in 0..progress.saved_samples {
            progress.samples.push([read(&mut file)?, read(&mut file)?, read(&mut file)?, read(&mut file)?]);
        }
        Ok(progress)
    }

    pub fn save(&mut self, folder: &Path) -> io::Result<()> {
        // Windows can't shorten a file that is opened to append.
        let mut samples =
            File::options().create(true).write(true).truncate(false).open(folder.join("samples"))?;
        samples.set_len((self.saved_samples * size_of::<Packed>()) as u64)?;
        samples.seek(SeekFrom::End(0))?;
        write(samples, self.samples[self.saved_samples..].as_flattened().iter().copied())?;
        self.saved_samples = self.samples.len();
        let header = [VERSION, self.round as u32, self.saved_samples as u32];
        let numbers = self.numbers().map(|number| number.to_bits());
        write(File::create(folder.join("state.new"))?, header.into_iter().chain(numbers))?;
        fs::rename(folder.join("state.new"), folder.join("state"))?;
        fs::write(folder.join("weights.bin"), self.model.network().to_bytes())
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let tensors = self.model.tensors().into_iter();
        tensors.flat_map(|tensor| tensor.state())
    }
}

fn read(file: &mut impl Read) -> io::Result<u32> {
    let mut bytes = [0; 4];
    file.read_exact(&mut bytes).map(|()| u32::from_le_bytes(bytes))
}

fn write(file: File, mut words: impl Iterator<Item = u32>) -> io::Result<()> {
    let mut file = BufWriter::new(file);
    words.try_for_each(|word| file.write_all(&word.to_le_bytes()))?;
    file.flush()
}
