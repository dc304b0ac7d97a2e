//! Spots the stated answers among the words of a reply.

use crate::reading::text::{self, is_like};
use crate::reading::vocabulary::everyday;

/// One place where an answer stands.
pub(super) struct Mention {
    pub(super) answer: usize,
    /// Whether a "no" before it in its clause undoes it.
    pub(super) is_denied: bool,
    /// The words just before and after it in its clause.
    pub(super) neighbours: [Option<String>; 2],
}

/// Every mention of an answer in a plain reply. Where two overlap, the longer wins.
pub(super) fn mentions(reply: &str, answers: &[Vec<String>]) -> Vec<Mention> {
    let mut spellings: Vec<(usize, Vec<String>)> = Vec::new();
    for (answer, all) in answers.iter().enumerate() {
        spellings.extend(all.iter().map(|spelling| (answer, tokens(&text::plain(spelling)))));
    }
    spellings.retain(|(_, words)| !words.is_empty());
    spellings.sort_by_key(|(_, words)| std::cmp::Reverse(words.len()));
    let known = || spellings.iter().flat_map(|(_, words)| words);
    // A misspelt word must not fit two: `juio` is neither `junio` nor `julio`.
    let fits = |printed: &str, word: &String| {
        let is_its_own = || {
            known().all(|other| {
                other == word
                    || other != printed
                        && (!is_like(printed, other)
                            || is_spelling_of_same(other, word, &spellings))
            })
        };
        text::is_word(printed, word) || is_like(printed, word) && is_its_own()
    };

    let mut found = Vec::new();
    for clause in text::clauses(reply).flat_map(|clause| clause.split(['(', ')'])) {
        let words = tokens(clause);
        let mut is_taken = vec![false; words.len()];
        for (answer, spelling) in &spellings {
            for start in 0..(words.len() + 1).saturating_sub(spelling.len()) {
                let place = start..start + spelling.len();
                if is_taken[place.clone()].contains(&true)
                    || !words[place.clone()]
                        .iter()
                        .zip(spelling)
                        .all(|(printed, word)| fits(printed, word))
                {
                    continue;
                }
                is_taken[place.clone()].fill(true);
                let since_turn = words[..start]
                    .rsplit(|word| text::is_among(word, everyday::BUT))
                    .next()
                    .unwrap_or_default();
                let is_denied = since_turn.iter().any(|word| text::is_among(word, everyday::NOT));
                let neighbours = [
                    start.checked_sub(1).map(|before| words[before].clone()),
                    words.get(place.end).cloned(),
                ];
                found.push(Mention { answer: *answer, is_denied, neighbours });
            }
        }
    }
    found
}

fn is_spelling_of_same(one: &String, other: &String, spellings: &[(usize, Vec<String>)]) -> bool {
    let owners = |word| {
        spellings.iter().filter(move |(_, words)| words.contains(word)).map(|(answer, _)| answer)
    };
    owners(one).eq(owners(other))
}

/// The words and numbers of a clause, with `niño/a` as `nino`.
pub(super) fn tokens(clause: &str) -> Vec<String> {
    let words = clause.split(|c: char| !c.is_alphanumeric() && c != '/');
    let parts = words.flat_map(|word| {
        word.split('/').enumerate().filter(|(nth, part)| *nth == 0 || part.len() > 2)
    });
    parts.filter(|(_, part)| !part.is_empty()).map(|(_, part)| part.replace('ñ', "n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_phrase_wins_and_a_no_undoes_it() {
        let answers = ["adulto", "adulto joven", "junio", "julio", "aprobado"]
            .map(|answer| vec![answer.to_string()]);
        for (reply, expected) in [
            ("eres adulto/a joven", &[(1, false)][..]),
            ("no es un adulto. aprovado", &[(0, true), (4, false)]),
            ("no aprobaste pero eres adulta", &[(0, false), (4, true)]),
            ("junlo, juio, julio", &[(2, false), (3, false)]),
        ] {
            let found: Vec<_> = mentions(reply, &answers)
                .iter()
                .map(|mention| (mention.answer, mention.is_denied))
                .collect();
            assert_eq!(found, expected, "{reply}");
        }
    }
}
