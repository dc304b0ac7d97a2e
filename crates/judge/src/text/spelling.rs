//! Spots the stated answers among the words of a row.

use std::collections::BTreeSet;

use super::is_like;
use super::vocabulary::everyday;
use crate::text;

/// The spellings of every answer, ready to be looked for.
pub(crate) struct Spellings(Vec<Spelling>);

struct Spelling {
    answer: usize,
    /// The words that a reply must have. It may leave out articles and "es".
    keys: Vec<String>,
    /// Whether it has a comma, and so may be spread over several clauses.
    has_clauses: bool,
}

/// One place where an answer stands.
#[derive(Debug, Clone)]
pub(crate) struct Mention {
    pub(crate) answer: usize,
    /// Whether a "no" before it in its clause undoes it.
    pub(crate) is_denied: bool,
    /// The words just before and after it in its clause.
    pub(crate) neighbours: Vec<String>,
}

/// A word of a row, and the number of its clause.
type Word = (usize, String);

impl Spellings {
    pub(crate) fn new(answers: &[Vec<String>]) -> Spellings {
        let spelled = |is_strict: bool| -> Vec<Spelling> {
            let all = answers
                .iter()
                .enumerate()
                .flat_map(|(answer, spellings)| spellings.iter().map(move |text| (answer, text)));
            let spelling = |(answer, text): (usize, &String)| {
                let words = words(&text::plain(text));
                let has_clauses = words.first()?.0 != words.last()?.0;
                let mut keys: Vec<String> = words.into_iter().map(|word| word.1).collect();
                let is_key = |word: &String| !text::is_among(word, everyday::ARTICLES);
                if !is_strict
                    && keys.iter().any(|word| is_key(word) && !is_no(word) && word.len() > 1)
                {
                    keys.retain(is_key);
                }
                Some(Spelling { answer, keys, has_clauses })
            };
            all.filter_map(spelling).collect()
        };
        let loose = spelled(false);
        let clashes =
            loose.iter().any(|a| loose.iter().any(|b| a.answer != b.answer && a.keys == b.keys));
        Spellings(if clashes { spelled(true) } else { loose })
    }

    /// Whether every word of one answer is in another, as "adulto" is in "adulto joven".
    pub(crate) fn is_part_of(&self, part: usize, whole: usize) -> bool {
        let first = |answer| self.0.iter().find(|spelling| spelling.answer == answer);
        let is_part = |(part, whole): (&Spelling, &Spelling)| {
            !is_no(&whole.keys[0]) && part.keys.iter().all(|word| whole.keys.contains(word))
        };
        first(part).zip(first(whole)).is_some_and(is_part)
    }

    /// Every mention in a plain row, in order. Where two share a word, the longer wins.
    pub(crate) fn mentions(&self, row: &str) -> Vec<Mention> {
        let words = words(&row.replace("(a)", ""));
        let (mut is_taken, mut found) = (vec![false; words.len()], Vec::new());
        loop {
            let places = self.0.iter().filter_map(|spelling| {
                Some((spelling.answer, self.place(spelling, &words, &is_taken)?))
            });
            let rank = |(_, place): &(usize, Vec<usize>)| {
                let spread =
                    place.iter().max().zip(place.iter().min()).map(|(last, first)| last - first);
                (place.len(), place.is_sorted(), std::cmp::Reverse(spread))
            };
            let Some((answer, mut place)) = places.max_by_key(rank) else { break };
            place.sort_unstable();
            place.iter().for_each(|&at| is_taken[at] = true);
            let (first, last) = (place[0], place[place.len() - 1]);
            let is_denied =
                since_turn(&words, last).any(|at| is_no(&words[at].1) && !place.contains(&at));
            let beside = [first.checked_sub(1).map(|at| (at, first)), Some((last + 1, last))]
                .into_iter()
                .flatten();
            let neighbours = beside
                .filter_map(|(at, place)| words.get(at).filter(|word| word.0 == words[place].0))
                .map(|word| word.1.clone());
            found.push((first, Mention { answer, is_denied, neighbours: neighbours.collect() }));
        }
        found.sort_by_key(|(first, _)| *first);
        found.into_iter().map(|(_, mention)| mention).collect()
    }

    /// Where each word of a spelling stands. Others may stand between them, and they may be in
    /// another order, but a "no" comes before what it denies.
    fn place(&self, spelling: &Spelling, words: &[Word], is_taken: &[bool]) -> Option<Vec<usize>> {
        let anchor = spelling.keys.iter().rposition(|key| !is_no(key)).unwrap_or(0);
        let is_free = |at: &usize, key: &String| !is_taken[*at] && self.fits(&words[*at].1, key);
        (0..words.len()).filter(|at| is_free(at, &spelling.keys[anchor])).find_map(|found| {
            let mut place = vec![found; spelling.keys.len()];
            for (nth, key) in
                spelling.keys.iter().enumerate().rev().filter(|(nth, _)| *nth != anchor)
            {
                let is_near = |at: &usize| spelling.has_clauses || words[*at].0 == words[found].0;
                let around: Vec<usize> = match is_no(key) && nth < anchor && !spelling.has_clauses {
                    true => since_turn(words, found).collect(),
                    false => {
                        (0..found).rev().chain(found + 1..words.len()).filter(is_near).collect()
                    }
                };
                place[nth] =
                    around.into_iter().find(|at| is_free(at, key) && !place.contains(at))?;
            }
            Some(place)
        })
    }

    /// A misspelt word must not fit two answers: `juio` is neither `junio` nor `julio`.
    fn fits(&self, printed: &str, key: &String) -> bool {
        let owners = |word: &'_ String| {
            self.0
                .iter()
                .filter(|spelling| spelling.keys.contains(word))
                .map(|spelling| spelling.answer)
                .collect::<BTreeSet<_>>()
        };
        let is_rival = |other: &String| {
            other != key && is_like(printed, other) && owners(other) != owners(key)
        };
        text::is_word(printed, key)
            || is_like(printed, key)
                && !self.0.iter().flat_map(|spelling| &spelling.keys).any(is_rival)
    }
}

fn is_no(word: &str) -> bool {
    text::is_among(word, everyday::NOT)
}

/// The places before a word, backwards, as far as a "no" reaches.
fn since_turn(words: &[Word], at: usize) -> impl Iterator<Item = usize> {
    let is_turn = move |before: usize| {
        let starts_anew = text::is_among(&words[before].1, everyday::AND)
            && text::is_among(&words[before + 1].1, everyday::IS);
        words[before].0 != words[at].0
            || starts_anew
            || text::is_among(&words[before].1, everyday::BUT)
    };
    (0..at).rev().take_while(move |&before| !is_turn(before))
}

/// The words and numbers of a row, with `niño/a` as `nino`.
pub(crate) fn words(row: &str) -> Vec<Word> {
    let clauses = text::clauses(row).flat_map(|clause| clause.split(['(', ')'])).enumerate();
    let in_clause = |(clause, text): (usize, &'_ str)| -> Vec<Word> {
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '/');
        let parts = words.flat_map(|word| {
            word.split('/').enumerate().filter(|(nth, part)| *nth == 0 || part.len() > 2)
        });
        parts
            .filter(|(_, part)| !part.is_empty())
            .map(|(_, part)| (clause, part.replace('ñ', "n")))
            .collect()
    };
    clauses.flat_map(in_clause).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_phrase_wins_and_a_no_undoes_it() {
        let answers =
            ["adulto", "adulto joven", "junio", "julio", "aprobado", "es primo", "no es primo"];
        let spellings = Spellings::new(&answers.map(|answer| vec![answer.to_string()]));
        for (reply, expected) in [
            ("eres adulto/a joven", &[(1, false)][..]),
            ("un joven adulto", &[(1, false)]),
            ("no es un adulto. aprovado", &[(0, true), (4, false)]),
            ("no aprobaste pero eres adulta", &[(4, true), (0, false)]),
            ("junlo, juio, julio", &[(2, false), (3, false)]),
            ("no es un numero primo", &[(6, false)]),
            ("es primo y no tiene divisores", &[(5, false)]),
            ("no tiene divisores y es primo", &[(5, false)]),
        ] {
            let found: Vec<_> =
                spellings.mentions(reply).iter().map(|one| (one.answer, one.is_denied)).collect();
            assert_eq!(found, expected, "{reply}");
        }
    }
}
