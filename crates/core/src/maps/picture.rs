//! Which pictures are taken.

use std::io::Cursor;

use crate::wire::{ErrorCode, Problem};
use imagesize::ImageType;

pub const LARGEST_PICTURE: usize = 10 << 20;
/// A small file can unpack into more than a guest's phone can hold.
const MOST_MEGAPIXELS: u64 = 50;

const JPEG_SCAN: u8 = 0xda;
const JPEG_END: [u8; 2] = [0xff, 0xd9];

/// For a new picture. One that an earlier release stored is served as it is.
pub fn check(bytes: &[u8]) -> Result<(), Problem> {
    media_type(bytes)?;
    let length_at = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let is_whole = match imagesize::image_type(bytes) {
        Ok(ImageType::Png) => {
            png::Decoder::new(Cursor::new(bytes)).read_info().and_then(|mut png| png.finish()).is_ok()
        }
        Ok(ImageType::Gif) => {
            !matches!(skim_gif(bytes), Err(gif::DecodingError::UnexpectedEof | gif::DecodingError::Io(_)))
        }
        Ok(ImageType::Jpeg) => {
            jpeg_scans(bytes).is_some_and(|scans| scans.windows(2).any(|pair| pair == JPEG_END))
        }
        Ok(ImageType::Bmp) => length_at(2).is_some_and(|whole| whole <= bytes.len()),
        _ => length_at(4).is_some_and(|rest| rest <= bytes.len().saturating_sub(8)),
    };
    is_whole.then_some(()).ok_or_else(|| {
        ErrorCode::AgainstTheRules.because("The picture is cut off or damaged: download or save it again.")
    })
}

fn skim_gif(bytes: &[u8]) -> Result<(), gif::DecodingError> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut gif = options.read_info(bytes)?;
    while gif.read_next_frame()?.is_some() {}
    Ok(())
}

/// What follows the headers, which may hold a thumbnail with an end of its own.
fn jpeg_scans(bytes: &[u8]) -> Option<&[u8]> {
    let mut rest = bytes.get(2..)?;
    loop {
        rest = match *rest {
            [0xff, JPEG_SCAN, ..] => return Some(rest),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?
            }
            _ => rest.get(1..)?,
        };
    }
}

/// Judged by the bytes alone, so that nothing which could hold a script is ever served.
pub fn media_type(bytes: &[u8]) -> Result<&'static str, Problem> {
    let unknown = || {
        ErrorCode::AgainstTheRules.because("That is no picture: choose a PNG, JPEG, GIF, BMP or WebP file.")
    };
    let media_type = match imagesize::image_type(bytes) {
        Ok(ImageType::Png) => "image/png",
        Ok(ImageType::Jpeg) => "image/jpeg",
        Ok(ImageType::Gif) => "image/gif",
        Ok(ImageType::Bmp) => "image/bmp",
        Ok(ImageType::Webp) => "image/webp",
        _ => return Err(unknown()),
    };
    let size = imagesize::blob_size(bytes).map_err(|_| unknown())?;
    // A bitmap that is stored top row first has a negative height.
    let pixels = |side: usize| u64::from((side as i32).unsigned_abs());
    match pixels(size.width) * pixels(size.height) {
        0 => Err(unknown()),
        area if area > MOST_MEGAPIXELS * 1_000_000 => Err(ErrorCode::TooLarge
            .because(format!("The picture is over the limit of {MOST_MEGAPIXELS} megapixels."))),
        _ => Ok(media_type),
    }
}
