//! Tells flags from values before clap sees them.
//!
//! clap would take `-8+3` for a flag. Told to allow such values, it would take a later
//! `--lang en` for a value too.

use std::env;
use std::ffi::OsString;

use crate::decode;

const ALIASES: [(&str, &str); 6] = [
    ("/?", "--help"),
    ("--ayuda", "--help"),
    ("--semilla", "--seed"),
    ("--enunciado", "--statement"),
    ("--explicar", "--explain"),
    ("--idioma", "--lang"),
];

/// The words after the program's name, with each alias replaced by its flag.
pub(crate) fn words() -> impl Iterator<Item = String> {
    let mut flags_ended = false;
    env::args_os().skip(1).map(move |word| {
        let word = decode::text(word.as_encoded_bytes());
        flags_ended |= word == "--";
        if flags_ended { word } else { unaliased(&word) }
    })
}

/// The same, with a file name that is not Unicode kept as it is.
pub(crate) fn os_words() -> impl Iterator<Item = OsString> {
    let pairs = env::args_os().skip(1).zip(words());
    pairs.map(|(raw, word)| if raw.to_str().is_some() { word.into() } else { raw })
}

fn unaliased(word: &str) -> String {
    let (name, value) = word.split_at(word.find('=').unwrap_or(word.len()));
    let flag = ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |(_, flag)| flag);
    [flag, value].concat()
}

/// The first word that is a flag written with one dash, such as `-to`.
pub(crate) fn lacking_a_dash(is_flag: impl Fn(&str) -> bool) -> Option<String> {
    let names = words().take_while(|word| word != "--");
    let mut names = names.map(|word| word.split('=').next().unwrap_or_default().to_string());
    names.find(|name| is_flag(&unaliased(&format!("-{name}"))))
}

/// The value given to one flag, whatever the other words are.
pub(crate) fn value_of(flag: &str) -> Option<String> {
    let sorted = sort(words(), |word| word == flag);
    let mut flags = sorted.iter().take_while(|word| *word != "--");
    flags.find_map(|word| word.strip_prefix(flag)?.strip_prefix('=')).map(String::from)
}

/// The same words as `--flag=value … -- value …`, which clap cannot misread.
pub(crate) fn sort(
    words: impl Iterator<Item = String>,
    takes_value: impl Fn(&str) -> bool,
) -> Vec<String> {
    let (mut flags, mut values) = (Vec::new(), vec!["--".to_string()]);
    let mut words = words.peekable();
    while let Some(word) = words.next() {
        if word == "--" {
            values.extend(words.by_ref());
        } else if !is_flag(&word) {
            values.push(word);
        } else if let Some(value) = words.next_if(|next| takes_value(&word) && is_value(next)) {
            flags.push(format!("{word}={value}"));
        } else {
            flags.push(word);
        }
    }
    flags.append(&mut values);
    flags
}

fn is_flag(word: &str) -> bool {
    matches!(word, "-h" | "-V" | "-i")
        || word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic))
}

fn is_value(word: &str) -> bool {
    word != "--" && !is_flag(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_flags_stay_before_the_separator() {
        for (typed, sorted) in [
            ("-8+3 --lang en", "--lang=en -- -8+3"),
            ("--days -1 -5,5 --2 -x -i", "--days=-1 -i -- -5,5 --2 -x"),
            ("--long 5 --days --lang en", "--long --days --lang=en -- 5"),
            ("--days=2 7 --days -- --lang -h", "--days=2 --days -- 7 --lang -h"),
        ] {
            let words = typed.split(' ').map(String::from);
            assert_eq!(sort(words, |flag| flag == "--lang" || flag == "--days").join(" "), sorted);
        }
    }
}
