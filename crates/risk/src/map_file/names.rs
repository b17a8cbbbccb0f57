//! Names: how they are shown, when two are the same, and the ids that are made from them.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Two of these and a verb make an action that is still easy to type.
const ID_CHARACTERS: usize = 40;

/// With single spaces, and each accent joined to its letter.
pub fn tidy(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Equal for names that differ only in letter case, spacing, or a word processor's quotes and dashes.
pub fn key(name: &str) -> String {
    let plain = |c| match c {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '‐'..='—' => '-',
        _ => c,
    };
    // By way of upper case, so that ß matches SS.
    tidy(name).to_uppercase().to_lowercase().chars().map(plain).collect()
}

/// Hands out ids. They depend only on the names and their order.
pub struct Ids {
    taken: HashSet<String>,
    /// For a name with no letter or digit.
    fallback: &'static str,
}

impl Ids {
    pub fn new(fallback: &'static str) -> Self {
        // The notation's word for a wild card.
        Self { taken: HashSet::from(["wild".to_owned()]), fallback }
    }

    pub fn make(&mut self, name: &str) -> String {
        let stem = Some(slug(name)).filter(|slug| !slug.is_empty()).unwrap_or_else(|| self.fallback.into());
        let mut id = stem.clone();
        for copy in 2.. {
            if self.taken.insert(id.clone()) {
                break;
            }
            id = format!("{stem}-{copy}");
        }
        id
    }
}

/// Lower-case words joined by hyphens. Latin letters lose their accents; other scripts stay as they are.
fn slug(name: &str) -> String {
    let mut slug = String::new();
    for c in name.nfkd().collect::<String>().to_lowercase().chars() {
        match c {
            '\'' | '‘' | '’' => {}
            'ß' => slug += "ss",
            'æ' => slug += "ae",
            'œ' => slug += "oe",
            'þ' => slug += "th",
            'ø' => slug.push('o'),
            'ł' => slug.push('l'),
            'ı' => slug.push('i'),
            'đ' | 'ð' => slug.push('d'),
            _ if is_combining_mark(c) => {
                slug.extend(slug.ends_with(|base: char| !base.is_ascii()).then_some(c))
            }
            _ if c.is_alphanumeric() => slug.push(c),
            _ if slug.ends_with('-') || slug.is_empty() => {}
            _ => slug.push('-'),
        }
    }
    slug.nfc().take(ID_CHARACTERS).collect::<String>().trim_end_matches('-').to_owned()
}
