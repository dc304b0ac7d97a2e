//! Answers a choice from the program's own menu.

use crate::text;
use crate::text::is_like;
use crate::text::vocabulary::everyday;

/// What a prompt lists for each choice.
#[derive(Debug, PartialEq)]
pub(crate) enum Menu {
    /// The number, letter, symbol or spelling to type for each.
    Lists(Vec<String>),
    /// It has options, whose words are not the statement's.
    Unknown,
    None,
}

/// A word, a number or a sign of a line.
struct Token<'a> {
    text: &'a str,
    plain: String,
}

pub(crate) fn menu(screen: &str, options: &[Vec<String>]) -> Menu {
    if options.len() < 2 || options.iter().all(|option| option[0].parse::<f64>().is_ok()) {
        return Menu::None;
    }
    let lines: Vec<Vec<Token>> = screen.lines().map(tokens).collect();
    // Each mention is a choice, the tokens since the last mention, the mention, and those after it.
    let mut mentions: Vec<(usize, [&[Token]; 3])> = Vec::new();
    for line in &lines {
        let mention = |at: usize| {
            options.iter().enumerate().find_map(|(option, spellings)| {
                Some((option, at..at + spelled_at(spellings, line, at)?))
            })
        };
        let found: Vec<_> = (0..line.len()).filter_map(mention).collect();
        for (nth, (option, span)) in found.iter().enumerate() {
            let start = found[..nth]
                .iter()
                .rfind(|(other, _)| other != option)
                .map_or(0, |(_, span)| span.end);
            let end = found[nth..]
                .iter()
                .find(|(other, _)| other != option)
                .map_or(line.len(), |(_, span)| span.start);
            mentions.push((
                *option,
                [
                    &line[start.min(span.start)..span.start],
                    &line[span.clone()],
                    &line[span.end..end.max(span.end)],
                ],
            ));
        }
    }
    let listed = |key: &dyn Fn([&[Token]; 3]) -> Option<String>| {
        let keys = (0..options.len()).map(|option| {
            mentions
                .iter()
                .rev()
                .filter(|mention| mention.0 == option)
                .find_map(|mention| key(mention.1))
        });
        let keys: Vec<String> = keys.collect::<Option<_>>()?;
        keys.iter().enumerate().all(|(nth, key)| !keys[..nth].contains(key)).then_some(keys)
    };
    let as_spelled = |[_, spelled, _]: [&[Token]; 3]| {
        Some(spelled.iter().map(|token| token.text).collect::<Vec<_>>().join(" "))
    };
    match listed(&|[before, ..]| key_in(before))
        .or_else(|| listed(&|[.., after]| key_after(after)))
        .or_else(|| listed(&as_spelled))
    {
        Some(keys) => Menu::Lists(keys),
        None if numbered_options(screen).len() > 1 || has_alternatives(screen) => Menu::Unknown,
        None => Menu::None,
    }
}

/// The numbers that start the lines of a menu, such as `1.` and `[2]`.
pub(crate) fn numbered_options(screen: &str) -> Vec<String> {
    let option = |line: &str| {
        let line = tokens(line.trim_start_matches(|c: char| !c.is_alphanumeric()));
        let has_words = line.iter().any(|token| token.text.contains(char::is_alphabetic));
        (has_words && is_number(&line[0]) && is_set_off(&line, 0)).then(|| line[0].text.to_string())
    };
    screen.lines().filter_map(option).collect()
}

/// Whether its question has something like `(D|T)` or `1) Sí 2) No`.
fn has_alternatives(screen: &str) -> bool {
    let line =
        tokens(screen.lines().rfind(|line| line.contains(char::is_alphabetic)).unwrap_or(""));
    let has_key =
        |key: &str| (0..line.len()).any(|at| line[at].text == key && is_set_off(&line, at));
    line.iter().any(|token| "/|".contains(token.text)) || has_key("1") && has_key("2")
}

fn tokens(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next() {
        let is_inside = |&(at, c): &(usize, char)| {
            c.is_alphanumeric()
                || first.is_ascii_digit()
                    && ".,".contains(c)
                    && rest[at + 1..].starts_with(|c: char| c.is_ascii_digit())
        };
        let length = rest
            .char_indices()
            .take_while(is_inside)
            .map(|(_, c)| c.len_utf8())
            .sum::<usize>()
            .max(first.len_utf8());
        tokens.push(Token { text: &rest[..length], plain: text::plain(&rest[..length]) });
        rest = rest[length..].trim_start();
    }
    tokens
}

/// How many tokens spell a choice at this place. In "(ida/vuelta)", a word stands for its initial.
fn spelled_at(spellings: &[String], line: &[Token], at: usize) -> Option<usize> {
    let is_in_a_list = [at.wrapping_sub(1), at + 1]
        .iter()
        .any(|&beside| line.get(beside).is_some_and(|token| token.text == "/"));
    let lengths = spellings.iter().map(|spelling| tokens(spelling)).filter(|spelling| {
        let fits = |(spelled, token): (&Token, &Token)| {
            is_like(&token.plain, &spelled.plain)
                || is_in_a_list
                    && spelled.plain.len() == 1
                    && token.plain.starts_with(&spelled.plain)
        };
        !spelling.is_empty()
            && at + spelling.len() <= line.len()
            && spelling.iter().zip(&line[at..]).all(fits)
    });
    lengths.map(|spelled| spelled.len()).max()
}

fn is_number(token: &Token) -> bool {
    token.text.len() <= 2 && token.text.chars().all(|c| c.is_ascii_digit())
}

/// Whether a key is followed by what parts it from its option, as in `1.`, `a)` or `P para`.
fn is_set_off(tokens: &[Token], at: usize) -> bool {
    tokens.get(at + 1).is_some_and(|next| {
        ".):-=>]'\"_".contains(next.text) || text::is_among(&next.plain, everyday::IN_ORDER_TO)
    })
}

fn key_in(before: &[Token]) -> Option<String> {
    let is_key = |token: &Token| {
        is_number(token)
            || token.text.chars().count() == 1
                && token.text.contains(|c: char| c.is_alphabetic() || "+*/%$€£¥".contains(c))
    };
    let is_minus = |at: usize| {
        before[at].text == "-"
            && at <= 1
            && before.len() > at + 1
            && (at == 0 || "([".contains(before[0].text))
    };
    let set_off = (0..before.len())
        .find(|&at| (is_key(&before[at]) || is_minus(at)) && is_set_off(before, at));
    set_off
        .map(|at| &before[at])
        .or(before.iter().rfind(|token| is_number(token)))
        .map(|key| key.text.into())
}

/// As in "Libras (L)" or "para libras, pulse 1".
fn key_after(after: &[Token]) -> Option<String> {
    let is_key = |at: &usize| {
        is_number(&after[*at]) && after.get(at + 1).is_none_or(|next| next.text != "%")
            || *at > 0
                && after[*at].text.chars().count() == 1
                && after[*at].text.contains(char::is_alphabetic)
                && "([:='\"".contains(after[at - 1].text)
    };
    (0..after.len()).find(is_key).map(|at| after[at].text.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_is_typed_as_the_menu_lists_it() {
        let options = [vec!["pies".into(), "ft".into()], vec!["yardas".into(), "yd".into()]];
        for (screen, keys) in [
            ("1. Yardas\n2. Pies", "2 1"),
            ("P- Pies  Y- Yardas", "P Y"),
            ("Un metro son 3.28 pies\n[a] De metros a pies\n[b] De metros a yardas", "a b"),
            ("Para pies pulse 1, y para yardas 2", "1 2"),
            ("Unidad (FT, YD):", "FT YD"),
            ("Pies (30%)\nYardas (15%)", "Pies Yardas"),
        ] {
            assert_eq!(
                menu(screen, &options),
                Menu::Lists(keys.split(' ').map(String::from).collect()),
                "{screen}"
            );
        }
        assert_eq!(menu("1) Feet\n2) Other", &options), Menu::Unknown);
        assert_eq!(menu("Unidad (FT|M):", &options), Menu::Unknown);
        assert_eq!(menu("Unidad:", &options), Menu::None);
    }
}
