//! One tag pair, such as `[Event "Club night"]`.

/// Names as the standard spells them. A file's own letter case is replaced by these.
const KNOWN_NAMES: [&str; 19] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "Black",
    "White",
    "Result",
    "FEN",
    "SetUp",
    "GameType",
    "Variant",
    "Annotator",
    "BlackElo",
    "WhiteElo",
    "Opening",
    "PlyCount",
    "Termination",
    "Time",
    "TimeControl",
];
const QUOTES: [char; 8] = ['"', '“', '”', '„', '\'', '‘', '’', '«'];
/// No name, with the space round it, is longer.
const LONGEST_NAME: usize = 80;

const ACCENTED: &str = "ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜàáâãäåçèéêëìíîïñòóôõöøùúûüß";
const UNACCENTED: &[u8] = b"AAAAAACEEEEIIIINOOOOOOUUUUaaaaaaceeeeiiiinoooooouuuus";

/// A tag as written. Without a value, it was never closed.
pub(super) struct WrittenTag<'a> {
    pub(super) name: &'a str,
    pub(super) value: Option<&'a str>,
    pub(super) len: usize,
}

fn is_blank(c: char) -> bool {
    c != '\n' && c.is_whitespace()
}

fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-')
}

/// Reads a tag from the start of `text`. Other things in square brackets give `None`.
pub(super) fn read(text: &str) -> Option<WrittenTag<'_>> {
    let rest = text.strip_prefix('[')?.trim_start_matches(is_blank);
    let name_len = rest.char_indices().take(LONGEST_NAME).find(|&(_, c)| !is_name_part(c))?.0;
    let (name, rest) = rest.split_at(name_len);
    let rest = rest.trim_start_matches(|c| is_blank(c) || matches!(c, ':' | '='));
    if !name.starts_with(char::is_alphabetic) {
        return None;
    }
    let (value, after) = match rest.strip_prefix(QUOTES) {
        Some(quoted) => read_quoted(quoted, rest.starts_with('"')),
        None => {
            // In the moves, "[White wins]" is a remark, so only tags that bear on the game may go unquoted.
            let is_setting =
                ["FEN", "Result", "GameType", "SetUp"].iter().any(|known| known.eq_ignore_ascii_case(name));
            let end = is_setting.then(|| rest.find([']', '\n']).unwrap_or(rest.len()))?;
            (Some(&rest[..end]), rest[end..].strip_prefix(']').unwrap_or(&rest[end..]))
        }
    };
    Some(WrittenTag { name, value, len: text.len() - after.len() })
}

/// The value ends at the first quote that a `]` follows, so quotes within it need no backslash.
fn read_quoted(text: &str, straight: bool) -> (Option<&str>, &str) {
    let (mut escaped, mut fallback, mut line_end) = (false, None, text.len());
    for (at, c) in text.char_indices() {
        if c == '\n' {
            line_end = at;
            break;
        }
        if c == '"' || c == '”' || !straight && (QUOTES.contains(&c) || c == '»') {
            let after = text[at + c.len_utf8()..].trim_start_matches(is_blank);
            match after.strip_prefix(']') {
                Some(after) if !escaped && (c == '"' || !straight) => return (Some(&text[..at]), after),
                // A Windows path that ends in a backslash, or a missing bracket.
                Some(after) => fallback = Some((&text[..at], after)),
                None if after.is_empty() || after.starts_with('\n') => fallback = Some((&text[..at], after)),
                None => {}
            }
        }
        escaped = c == '\\' && !escaped;
    }
    fallback.map_or((None, &text[line_end..]), |(value, after)| (Some(value), after))
}

/// A backslash escapes a quote or a backslash. Before anything else it stands for itself, as in a path.
pub(super) fn unescape(value: &str) -> String {
    if !value.contains('\\') {
        return clean_value(value);
    }
    let (mut plain, mut chars) = (String::new(), value.chars().peekable());
    while let Some(c) = chars.next() {
        plain.push(if c == '\\' { chars.next_if(|next| matches!(next, '"' | '\\')).unwrap_or(c) } else { c });
    }
    clean_value(&plain)
}

/// A value on one line, with nothing that a terminal would obey.
pub(super) fn clean_value(value: &str) -> String {
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    if value.contains(breaks_line) {
        value.replace(breaks_line, " ").trim().to_owned()
    } else {
        value.trim().to_owned()
    }
}

/// A name that the standard allows: a capital, then letters, digits and underscores, all ASCII.
pub(super) fn clean_name(name: &str) -> String {
    let plain = |c: char| match c {
        _ if c.is_ascii_alphanumeric() => c,
        _ => ACCENTED.chars().position(|accented| accented == c).map_or('_', |at| UNACCENTED[at].into()),
    };
    let prefix = if name.starts_with(|c| plain(c).is_ascii_alphabetic()) { "" } else { "X" };
    let mut name: String = prefix.chars().chain(name.chars().map(plain)).take(LONGEST_NAME - 1).collect();
    if let Some(known) = KNOWN_NAMES.iter().find(|known| known.eq_ignore_ascii_case(&name)) {
        return (*known).to_owned();
    }
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    name
}
