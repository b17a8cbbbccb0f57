//! Domination's region picture, in which a pixel's blue is the number of its territory.

use std::io::Cursor;
use std::num::NonZeroU64;

use crate::wire::{ErrorCode, Problem};

use super::picture;

const MOST_MEGAPIXELS: usize = 16;
const MOST_PIXELS: usize = MOST_MEGAPIXELS * 1_000_000;
/// White, which is the sea.
pub const NOBODY: u8 = 255;

pub struct Grid {
    pub width: usize,
    /// Row by row.
    pub numbers: Vec<u8>,
}

impl Grid {
    pub fn at(&self, x: isize, y: isize) -> u8 {
        let inside = (0..self.width as isize).contains(&x) && y >= 0;
        inside
            .then(|| self.numbers.get(y as usize * self.width + x as usize))
            .flatten()
            .map_or(NOBODY, |&it| it)
    }
}

pub fn read(bytes: &[u8]) -> Result<Grid, Problem> {
    picture::check(bytes)?;
    let decode = match picture::media_type(bytes)? {
        "image/png" => from_png,
        "image/gif" => from_gif,
        _ => return Err(ErrorCode::AgainstTheRules.because("A region picture has to be a GIF or a PNG.")),
    };
    if imagesize::blob_size(bytes).is_ok_and(|size| size.width.saturating_mul(size.height) > MOST_PIXELS) {
        return Err(
            ErrorCode::TooLarge.because(format!("A region picture has up to {MOST_MEGAPIXELS} megapixels."))
        );
    }
    decode(bytes).ok_or_else(|| ErrorCode::AgainstTheRules.because("The region picture is damaged."))
}

fn from_png(bytes: &[u8]) -> Option<Grid> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut png = decoder.read_info().ok()?;
    let mut pixels = vec![0; png.output_buffer_size().filter(|&bytes| bytes <= 4 * MOST_PIXELS)?];
    let frame = png.next_frame(&mut pixels).ok()?;
    let samples = frame.color_type.samples();
    let blue = if samples < 3 { 0 } else { 2 };
    let numbers = pixels.get(..frame.buffer_size())?.chunks_exact(samples).map(|pixel| pixel[blue]).collect();
    Some(Grid { width: frame.width as usize, numbers })
}

fn from_gif(bytes: &[u8]) -> Option<Grid> {
    let mut options = gif::DecodeOptions::new();
    options.set_memory_limit(gif::MemoryLimit::Bytes(NonZeroU64::new(MOST_PIXELS as u64)?));
    let mut gif = options.read_info(bytes).ok()?;
    let (width, height) = (usize::from(gif.width()), usize::from(gif.height()));
    let shared_palette = gif.global_palette().map(<[u8]>::to_vec);
    let frame = gif.read_next_frame().ok()??;
    let palette = frame.palette.as_ref().or(shared_palette.as_ref())?;
    let mut numbers = vec![NOBODY; width * height];
    let rows = numbers.chunks_mut(width.max(1)).skip(frame.top.into());
    for (row, colours) in rows.zip(frame.buffer.chunks(usize::from(frame.width).max(1))) {
        for (number, &colour) in row.iter_mut().skip(frame.left.into()).zip(colours) {
            *number = palette.get(3 * usize::from(colour) + 2).map_or(NOBODY, |&blue| blue);
        }
    }
    Some(Grid { width, numbers })
}
