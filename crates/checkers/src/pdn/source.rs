//! Turns bytes in any usual encoding into text with `\n` line ends, a piece at a time.

use std::io::{self, Read};

const CHUNK: usize = 1 << 16;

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
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R) -> Self {
        let (chunk, pending) = (vec![0; CHUNK], Vec::new());
        Self { input, encoding: None, chunk, pending, after_return: false, finished: false }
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
            if self.pending.len() >= 2 || self.finished {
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
