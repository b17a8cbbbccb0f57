//! Turns bytes in any usual encoding into text with `\n` line ends, a piece at a time.

use std::io::{self, Read};

const CHUNK: usize = 1 << 16;
/// So many first bytes show what kind of file it is.
const SIGNATURE: usize = 12;

/// Windows-1252 from 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}', '\u{90}',
    '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8 for each line that is valid as such, and Windows-1252 for the others.
    EightBit,
    Utf16 {
        big_endian: bool,
    },
}

pub(super) struct Source<R> {
    input: R,
    encoding: Option<Encoding>,
    chunk: Vec<u8>,
    /// Read, but short of a whole line or character.
    pending: Vec<u8>,
    after_return: bool,
    pub(super) finished: bool,
    /// What the input is, if it has turned out not to be text.
    pub(super) other_kind: Option<&'static str>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R) -> Self {
        let (chunk, pending) = (vec![0; CHUNK], Vec::new());
        Self { input, encoding: None, chunk, pending, after_return: false, finished: false, other_kind: None }
    }

    /// Adds some text, unless the input has ended.
    pub(super) fn read_into(&mut self, text: &mut String) -> io::Result<()> {
        let before = text.len();
        while text.len() == before && !self.finished {
            let count = match self.input.read(&mut self.chunk) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            self.finished = count == 0;
            self.pending.extend_from_slice(&self.chunk[..count]);
            if self.encoding.is_some() || self.pending.len() >= SIGNATURE || self.finished {
                // None of the first bytes has been looked through for a line's end.
                let count = if self.encoding.is_none() { self.pending.len() } else { count };
                self.other_kind = other_kind(&self.pending).filter(|_| self.encoding.is_none());
                if self.other_kind.is_some() {
                    return Err(io::ErrorKind::InvalidData.into());
                }
                let decoded = match *self.encoding.get_or_insert_with(|| detect(&self.pending)) {
                    Encoding::EightBit => self.take_lines(count),
                    Encoding::Utf16 { big_endian } => self.take_utf16(big_endian),
                };
                self.append(&decoded, text);
            }
        }
        Ok(())
    }

    fn take_lines(&mut self, fresh: usize) -> String {
        let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let old = self.pending.len() - fresh;
        let end = match self.pending[old..].iter().rposition(is_line_end) {
            _ if self.finished => self.pending.len(),
            Some(at) => old + at + 1,
            None if self.pending.len() < CHUNK => 0,
            // An endless line is cut before a byte that doesn't continue a character.
            None => (self.pending.len() - 4..self.pending.len())
                .rfind(|&at| self.pending[at] & 0xC0 != 0x80)
                .unwrap_or(self.pending.len()),
        };
        let rest = self.pending.split_off(end);
        String::from_utf8(std::mem::replace(&mut self.pending, rest)).unwrap_or_else(|error| {
            let mut text = String::new();
            for line in error.as_bytes().split_inclusive(is_line_end) {
                match str::from_utf8(line) {
                    Ok(line) => text.push_str(line),
                    Err(_) => text.extend(line.iter().map(|&byte| windows_1252(byte))),
                }
            }
            text
        })
    }

    fn take_utf16(&mut self, big_endian: bool) -> String {
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let mut units: Vec<u16> = self.pending.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        units.pop_if(|last| !self.finished && (0xD800..0xDC00).contains(last));
        self.pending.drain(..2 * units.len());
        String::from_utf16_lossy(&units)
    }

    fn append(&mut self, decoded: &str, text: &mut String) {
        if decoded.is_empty() {
            return;
        }
        for (nth, part) in decoded.split('\r').enumerate() {
            if nth > 0 {
                text.push('\n');
            }
            text.push_str(part.strip_prefix('\n').filter(|_| nth > 0 || self.after_return).unwrap_or(part));
        }
        self.after_return = decoded.ends_with('\r');
    }
}

fn other_kind(start: &[u8]) -> Option<&'static str> {
    const PICTURE: &str = "a picture";
    const SIGNATURES: [(usize, &[u8], &str); 12] = [
        (0, b"\x89PNG", PICTURE),
        (0, b"\xFF\xD8\xFF", PICTURE),
        (0, b"GIF87a", PICTURE),
        (0, b"GIF89a", PICTURE),
        (0, b"II*\0", PICTURE),
        (0, b"MM\0*", PICTURE),
        (8, b"WEBP", PICTURE),
        (4, b"ftyphei", PICTURE),
        (4, b"ftypmif1", PICTURE),
        (4, b"ftypavif", PICTURE),
        (0, b"%PDF-", "a PDF document"),
        (0, b"PK\x03\x04", "a zip archive or an office document"),
    ];
    let has = |at: usize, bytes: &[u8]| start.get(at..).is_some_and(|rest| rest.starts_with(bytes));
    let is_bitmap = has(0, b"BM") && has(6, &[0; 4]);
    SIGNATURES
        .iter()
        .find(|(at, bytes, _)| has(*at, bytes))
        .map(|&(.., kind)| kind)
        .or(is_bitmap.then_some(PICTURE))
}

/// Without a byte-order mark, UTF-16 shows in the zero half of its first character.
fn detect(start: &[u8]) -> Encoding {
    match start {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Encoding::Utf16 { big_endian: false },
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Encoding::Utf16 { big_endian: true },
        _ => Encoding::EightBit,
    }
}

fn windows_1252(byte: u8) -> char {
    WINDOWS_1252.get(usize::from(byte.wrapping_sub(0x80))).copied().unwrap_or(byte.into())
}
