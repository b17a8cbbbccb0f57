//! From what a person types to the shared notation: short names, and whatever goes without saying.

use super::scene::Scene;

/// Each verb, and how many territories or cards follow it.
pub const VERBS: [(&str, usize); 11] = [
    ("claim", 1),
    ("capital", 1),
    ("place", 1),
    ("trade", 3),
    ("attack", 2),
    ("blitz", 2),
    ("defend", 0),
    ("occupy", 0),
    ("maneuver", 2),
    ("end-attack", 0),
    ("end-turn", 0),
];

/// More words than any action needs. It bounds the ways of splitting a line into names.
const MOST_WORDS: usize = 16;

const COMPASS: [(&str, &str); 12] = [
    ("Northwest", "NW"),
    ("Northeast", "NE"),
    ("Southwest", "SW"),
    ("Southeast", "SE"),
    ("Northern", "N"),
    ("Southern", "S"),
    ("Eastern", "E"),
    ("Western", "W"),
    ("North", "N"),
    ("South", "S"),
    ("East", "E"),
    ("West", "W"),
];

/// "W United States".
pub fn abbreviate(name: &str) -> String {
    let short = |word: &str| COMPASS.into_iter().find(|&(long, _)| long == word).map(|(_, short)| short);
    name.split(' ').map(|word| short(word).unwrap_or(word)).collect::<Vec<_>>().join(" ")
}

fn parts(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

type Test<'a> = &'a dyn Fn(&[String]) -> bool;

/// The ids that some words could mean, among pairs of id and name. A closer kind of match hides the looser ones.
pub fn meanings<'a>(words: &[&str], named: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<&'a str> {
    let typed = parts(&words.join(" "));
    let closeness = |(id, name): (&'a str, &str)| {
        let spellings = [parts(id), parts(name), parts(&abbreviate(name))];
        let begins =
            |it: &[String]| typed.len() <= it.len() && typed.iter().zip(it).all(|(a, b)| b.starts_with(a));
        let initials = |it: &[String]| it.iter().filter_map(|word| word.chars().next()).collect::<String>();
        let tests: [Test; 5] = [
            &|_| words == [id],
            &|it| it.concat() == typed.concat(),
            &begins,
            &|it| typed == [initials(it)],
            &|it| (1..it.len()).any(|skipped| begins(&it[skipped..])),
        ];
        Some((tests.iter().position(|test| spellings.iter().any(|it| test(it)))?, id))
    };
    let found: Vec<_> = named.filter(|_| !typed.is_empty()).filter_map(closeness).collect();
    let closest = found.iter().map(|&(rank, _)| rank).min();
    found.into_iter().filter(|&(rank, _)| Some(rank) == closest).map(|(_, id)| id).collect()
}

/// Every way to read the words as `count` territories.
pub fn readings<'a>(scene: Scene<'a>, words: &[&str], count: usize) -> Vec<Vec<&'a str>> {
    if count == 0 || words.len() > MOST_WORDS {
        return if words.is_empty() { vec![Vec::new()] } else { Vec::new() };
    }
    let territories = scene.map.territories.iter().map(|it| (it.id.as_str(), it.name.as_str()));
    let mut all = Vec::new();
    for taken in 1..=words.len() {
        let wild = (words[..taken] == ["wild"]).then(|| vec!["wild"]);
        let firsts = wild.unwrap_or_else(|| meanings(&words[..taken], territories.clone()));
        let rests = if firsts.is_empty() { Vec::new() } else { readings(scene, &words[taken..], count - 1) };
        let pairs =
            firsts.iter().flat_map(|&first| rests.iter().map(move |rest| [&[first], &rest[..]].concat()));
        all.extend(pairs.take(10_000));
    }
    all
}

/// The action that a line stands for. What can't be made out is passed on as it is, for the rules to answer.
pub fn expand(scene: Scene, words: &[&str]) -> Result<String, String> {
    let as_typed = || Ok(words.join(" "));
    let Some(((verb, count), rest)) = verb_of(scene, words) else { return as_typed() };
    if let ("trade", [], Some(best)) = (verb, rest, &scene.view.best_trade) {
        return Ok(best.clone());
    }
    // A closing number belongs to the action, unless a name needs it.
    let numbered = rest.split_last().filter(|(last, _)| last.bytes().all(|byte| byte.is_ascii_digit()));
    let takes_number = !["claim", "capital", "trade"].contains(&verb);
    let (number, mut found) = numbered
        .filter(|_| takes_number)
        .map(|(number, names)| (Some(*number), readings(scene, names, count)))
        .filter(|(_, found)| !found.is_empty())
        .unwrap_or_else(|| (None, readings(scene, rest, count)));

    let stem = |verb, ids: &[&str]| [&[verb], ids].concat().join(" ");
    let listed_as = if verb == "blitz" { "attack" } else { verb };
    let open = |ids: &[&str]| scene.legal().iter().find(|it| it.action == stem(listed_as, ids));
    if found.len() > 1 && found.iter().any(|ids| open(ids).is_some()) {
        found.retain(|ids| open(ids).is_some());
    }
    match &found[..] {
        [] => Ok(stem(verb, rest)),
        [ids] => {
            let most = open(ids).and_then(|it| it.max).filter(|_| verb != "blitz").unwrap_or(1);
            let unsaid = (takes_number && !verb.starts_with("end")).then(|| most.to_string());
            let number = number.map(str::to_owned).or(unsaid);
            Ok(stem(verb, ids) + &number.map(|it| format!(" {it}")).unwrap_or_default())
        }
        several => {
            let some: Vec<_> = several.iter().take(4).map(|ids| ids.join(" ")).collect();
            let more = if several.len() > some.len() { ", or others" } else { "" };
            Err(format!("That could be {}{more}: type more of the name.", some.join(" or ")))
        }
    }
}

/// The verb and the words after it. The verb may be cut short, or left out where the phase has only one.
fn verb_of<'a>(scene: Scene, words: &'a [&'a str]) -> Option<((&'static str, usize), &'a [&'a str])> {
    let named = |word: &str| VERBS.into_iter().find(|(verb, _)| *verb == word);
    let (first, rest) = words.split_first()?;
    match words {
        ["end"] | ["end", "turn"] => return Some((named("end-turn")?, &[])),
        ["end", "attack"] => return Some((named("end-attack")?, &[])),
        ["move" | "fortify", ..] => return Some((named("maneuver")?, rest)),
        ["resign" | "defence", ..] => return None,
        _ => {}
    }
    let is_open = |verb: &str| {
        let listed_as = if verb == "blitz" { "attack" } else { verb };
        scene.legal().iter().any(|it| it.action.split(' ').next() == Some(listed_as))
    };
    let open = VERBS.into_iter().filter(|(verb, _)| is_open(verb) && !verb.starts_with("end"));
    let shortened = open.clone().find(|(verb, count)| verb.starts_with(first) && rest.len() >= *count);
    if let Some(verb) = named(first).or(shortened) {
        return Some((verb, rest));
    }
    let (verb, count) = open.clone().find(|(verb, _)| !["trade", "attack", "blitz"].contains(verb))?;
    let names = if words.last()?.parse::<u32>().is_ok() { &words[..words.len() - 1] } else { words };
    let fits = |names| !readings(scene, names, count).is_empty();
    (fits(names) || fits(words)).then_some(((verb, count), words))
}
