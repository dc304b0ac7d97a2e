//! An answer in words holds if the reply has a spelling of it, not denied, and none of another.

use std::collections::{BTreeSet, HashMap};

use super::kinds::words::items;
use super::page::{Page, Row, vary};
use super::same::{Likeness, Margin, same};
use super::sight::{ROW_START, Seen, Sight, Standing, Unread, Wanted};
use crate::spec::datum::{Datum, Show};
use crate::text;
use crate::text::spelling::{Mention, Spellings, words};
use crate::text::vocabulary::everyday;

/// Of fewer replies, all may give one answer by chance.
const FEW_REPLIES: usize = 3;

/// What one reply says.
struct Saying<'a> {
    /// Its rows, without those that every reply has.
    rows: Vec<&'a Row>,
    /// Each mention of an answer, with its row.
    mentions: Vec<(&'a Row, Mention)>,
    /// Whether it says yes or no to a label, as in `¿Es primo? No`. That convicts nobody.
    is_to_a_label: bool,
}

/// What a row that every reply has is taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Constant {
    Banner,
    Answer,
    /// The answer of every case, if it is the last row to give one.
    OnlyAnswer,
}

struct Replies<'a> {
    answers: &'a [Vec<String>],
    spellings: Spellings,
    sayings: Vec<Saying<'a>>,
    /// The answer that is silence, if one is.
    silent: Option<usize>,
}

/// For each page, the answer that is due, and its reply without what depends on the inputs.
struct Cases {
    dues: Vec<Option<usize>>,
    signatures: Vec<String>,
}

pub(crate) fn read(wanted: &Wanted, answers: &[Vec<String>], pages: &[Page]) -> Vec<Sight> {
    let is_one_answer = wanted.dues.iter().all(|due| *due == wanted.dues[0]);
    let constant = if is_one_answer { Constant::OnlyAnswer } else { Constant::Banner };
    let mut replies = Replies::new(wanted.show, answers, pages, constant);
    if wanted.show.repeats {
        return replies.read_repeated(wanted);
    }
    let index = |due: &Option<&Datum>| {
        answers.iter().position(|answer| *due == Some(&Datum::Answer(answer[0].clone())))
    };
    let dues: Vec<Option<usize>> = wanted.dues.iter().map(index).collect();
    // An answer that is given always, and not only where it is due, looks like a banner.
    let is_unsaid = |answer: usize| {
        let mut own = dues.iter().zip(&replies.sayings).filter(|(due, _)| **due == Some(answer));
        Some(answer) != replies.silent
            && dues.contains(&Some(answer))
            && own.all(|(_, saying)| saying.is_empty())
    };
    if (0..answers.len()).filter(|&answer| is_unsaid(answer)).count() == 1
        && replies.silent.is_none()
        && !is_one_answer
    {
        replies = Replies::new(wanted.show, answers, pages, Constant::Answer);
    }
    let cases = Cases { dues, signatures: signatures(wanted.show, pages, answers.len()) };
    let sights: Vec<Sight> = (0..pages.len()).map(|page| replies.read_one(page, &cases)).collect();
    let sight = |(page, sight): (usize, &Sight)| match sight {
        Sight::Unread(Unread::UnknownAnswer(_)) | Sight::Wrong(..) => {
            replies.as_in_a_right_case(page, &cases, &sights).unwrap_or_else(|| sight.clone())
        }
        Sight::Right(seen) => match replies.denial(wanted.show, &pages[page], cases.dues[page]) {
            Some(row) => {
                let standing = Standing { is_beside_right: true, ..Standing::default() };
                Sight::Wrong(Seen { quote: row.raw.trim().into(), ..seen.clone() }, standing)
            }
            None => sight.clone(),
        },
        _ => sight.clone(),
    };
    sights.iter().enumerate().map(sight).collect()
}

/// The answer that the model gives on each page: the last, or each one if the result repeats.
pub(crate) fn of_model(show: &Show, answers: &[Vec<String>], pages: &[Page]) -> Vec<Option<Datum>> {
    let replies = Replies::new(
        show,
        answers,
        pages,
        if vary(pages) { Constant::Banner } else { Constant::OnlyAnswer },
    );
    let answer = |saying: &Saying| {
        let mut spoken =
            replies.spoken(saying).into_iter().map(|(_, answer)| replies.datum(answer));
        match show.repeats {
            true => Some(Datum::List(spoken.collect())),
            false => spoken.next_back().or(replies.silent.map(|silent| replies.datum(silent))),
        }
    };
    replies.sayings.iter().map(answer).collect()
}

impl Cases {
    fn pages_of(&self, answer: usize) -> impl Iterator<Item = usize> {
        (0..self.dues.len()).filter(move |&page| self.dues[page] == Some(answer))
    }

    /// The pages with the same reply as this one, on which another answer is due.
    fn twins(&self, page: usize) -> impl Iterator<Item = usize> {
        let is_another = move |due: Option<usize>| due.is_some() && due != self.dues[page];
        (0..self.dues.len()).filter(move |&twin| {
            self.signatures[twin] == self.signatures[page] && is_another(self.dues[twin])
        })
    }
}

impl Saying<'_> {
    fn given(&self) -> BTreeSet<usize> {
        self.mentions.iter().filter(|(_, one)| !one.is_denied).map(|(_, one)| one.answer).collect()
    }

    fn is_empty(&self) -> bool {
        self.rows.iter().all(|row| row.wording.is_empty() && row.values.is_empty())
    }

    /// The answers that it gives or denies.
    fn named(&self) -> BTreeSet<usize> {
        self.mentions.iter().map(|(_, one)| one.answer).collect()
    }

    fn text(&self) -> String {
        self.rows
            .iter()
            .map(|row| text::shape(&row.plain))
            .filter(|shape| !shape.is_empty())
            .collect::<Vec<_>>()
            .join(" / ")
    }
}

impl<'a> Replies<'a> {
    fn new(
        show: &Show,
        answers: &'a [Vec<String>],
        pages: &'a [Page],
        constant: Constant,
    ) -> Replies<'a> {
        let spellings = Spellings::new(answers);
        let name = text::plain(&show.name);
        let has_name = |row: &&Row| {
            text::words(&name).all(|word| text::words(&row.plain).any(|other| other == word))
        };
        let saying = |page: &'a Page| {
            // A legend is in every run, and so may an answer be that repeats.
            let is_own = |row: &&Row| {
                !row.is_constant
                    || constant != Constant::Banner
                    || show.repeats && row.typed > 0 && !row.is_prompt
            };
            let rows: Vec<&Row> = page.rows_for(show).map(|(_, row)| row).filter(is_own).collect();
            let in_row = |&row: &&'a Row| {
                spellings.mentions(&row.plain).into_iter().map(move |one| (row, one))
            };
            Saying { mentions: rows.iter().flat_map(in_row).collect(), rows, is_to_a_label: false }
        };
        let mut sayings: Vec<Saying> = pages.iter().map(saying).collect();
        // Two results may share their answers, each under its own name.
        if sayings.iter().all(|saying| saying.mentions.iter().any(|(row, _)| has_name(row)))
            && sayings.iter().all(|saying| saying.mentions.len() > 1)
            && !show.repeats
        {
            let is_named = |saying: &Saying| {
                saying.mentions.iter().filter(|(row, _)| has_name(row)).count() == 1
            };
            sayings
                .iter_mut()
                .filter(|saying| is_named(saying))
                .for_each(|saying| saying.mentions.retain(|(row, _)| has_name(row)));
        }
        // With one answer for every case, nothing tells it from a heading but that it comes last.
        for saying in
            sayings.iter_mut().filter(|_| constant == Constant::OnlyAnswer && !show.repeats)
        {
            let last = saying.mentions.last().map(|(row, _)| *row);
            saying.mentions.retain(|(row, _)| last.is_some_and(|last| std::ptr::eq(last, *row)));
        }
        for label in (0..answers.len())
            .filter(|_| pages.len() > FEW_REPLIES && !show.repeats && constant == Constant::Banner)
        {
            take_out_label(&mut sayings, label);
        }
        let silent = answers.iter().position(|answer| answer[0].is_empty());
        Replies { answers, spellings, sayings, silent }
    }

    fn datum(&self, answer: usize) -> Datum {
        Datum::Answer(self.answers[answer][0].clone())
    }

    /// The answers that are said, in order. Of two answers, denying one gives the other.
    fn spoken(&self, saying: &Saying<'a>) -> Vec<(&'a Row, usize)> {
        let mut spoken: Vec<(&Row, usize)> = Vec::new();
        for in_row in saying.mentions.chunk_by(|a, b| std::ptr::eq(a.0, b.0)) {
            let given = in_row
                .iter()
                .filter(|(_, one)| !one.is_denied)
                .map(|(row, one)| (*row, one.answer));
            let (row, first) = &in_row[0];
            let denies_one = self.answers.len() == 2
                && in_row.iter().all(|(_, one)| one.is_denied && one.answer == first.answer);
            let mut own: Vec<(&Row, usize)> =
                given.chain(denies_one.then(|| (*row, 1 - first.answer))).collect();
            own.dedup_by_key(|(_, answer)| *answer);
            spoken.extend(own.into_iter().filter(|(_, answer)| Some(*answer) != self.silent));
        }
        spoken
    }

    fn read_one(&self, page: usize, cases: &Cases) -> Sight {
        let (saying, due) = (&self.sayings[page], cases.dues[page]);
        let given = saying.given();
        let other =
            given.iter().copied().find(|&other| Some(other) != due && self.is_plain(saying, other));
        match (due, other) {
            (Some(due), _) if given == [due].into() => Sight::Right(self.seen(saying, due)),
            (_, Some(other))
                if due.is_none_or(|due| {
                    given.contains(&due) || !self.spellings.is_part_of(other, due)
                }) =>
            {
                let is_beside_right = due.is_some_and(|due| given.contains(&due));
                let standing =
                    Standing { is_spelled: true, is_beside_right, ..Standing::default() };
                Sight::Wrong(self.seen(saying, other), standing)
            }
            (Some(due), _) => self.by_the_other_replies(page, due, cases),
            (None, _) => Sight::RightlySilent,
        }
    }

    /// Reads a reply that gives no answer plainly.
    fn by_the_other_replies(&self, page: usize, due: usize, cases: &Cases) -> Sight {
        let (saying, has_a_twin) = (&self.sayings[page], cases.twins(page).next().is_some());
        let others_are_known = (0..self.answers.len())
            .filter(|&other| {
                other != due && Some(other) != self.silent && cases.dues.contains(&Some(other))
            })
            .all(|other| self.is_recognised(other, cases));
        let is_right = match self.silent {
            Some(silent) => {
                silent == due
                    && saying.given().is_empty()
                    && !self.is_error(saying, due)
                    && (others_are_known || !has_a_twin && saying.is_empty())
            }
            None if self.denies_the_other(saying, due) => true,
            None => others_are_known && !has_a_twin && self.has_own_words(page, due, cases),
        };
        match is_right {
            true => Sight::Right(self.seen(saying, due)),
            false if saying.is_empty() => Sight::Unread(Unread::NoReply),
            false => Sight::Unread(Unread::UnknownAnswer(saying.text())),
        }
    }

    /// Of two answers, "no es par" gives the one that is not "par".
    fn denies_the_other(&self, saying: &Saying, due: usize) -> bool {
        self.answers.len() == 2
            && saying.given().is_empty()
            && saying.named() == [1 - due].into()
            && !self.is_error(saying, due)
    }

    /// A reply in the very words of a case that was read right gives the answer of that case.
    fn as_in_a_right_case(&self, page: usize, cases: &Cases, sights: &[Sight]) -> Option<Sight> {
        let twin = cases.twins(page).find(|&twin| sights[twin].is_right())?;
        let right_there = (0..sights.len()).filter(|&other| sights[other].is_right()).collect();
        let saying = &self.sayings[page];
        let is_spelled = saying.given() == [cases.dues[twin]?].into();
        let standing = Standing { right_there, is_spelled, ..Standing::default() };
        let seen = self.seen(saying, cases.dues[twin]?);
        Some(Sight::Wrong(
            if is_spelled { seen } else { Seen { quote: saying.text(), ..seen } },
            standing,
        ))
    }

    /// A row that denies the right answer, if only one that every run has, after another gave it.
    fn denial<'p>(&self, show: &Show, page: &'p Page, due: Option<usize>) -> Option<&'p Row> {
        let says = |row: &Row, is_denied: bool| {
            let mentions = self.spellings.mentions(&row.plain);
            !mentions.is_empty()
                && mentions.iter().all(|one| Some(one.answer) == due && one.is_denied == is_denied)
        };
        let mut rows = page.rows_for(show).map(|(_, row)| row).filter(|row| !row.is_prompt);
        rows.clone().find(|row| says(row, true)).filter(|_| rows.any(|row| says(row, false)))
    }

    /// Whether the student's own words may stand for the one answer that is left over.
    fn has_own_words(&self, page: usize, due: usize, cases: &Cases) -> bool {
        let saying = &self.sayings[page];
        let (given, is_of_two) = (saying.given(), self.answers.len() == 2);
        let is_left_over = given.len() < 2
            && given.iter().all(|&part| self.spellings.is_part_of(part, due))
            && !saying.named().contains(&due);
        let is_consistent = is_of_two
            || cases.pages_of(due).all(|same| cases.signatures[same] == cases.signatures[page]);
        is_left_over
            && !saying.is_empty()
            && !self.is_error(saying, due)
            && !self.is_recognised(due, cases)
            && is_consistent
    }

    fn is_recognised(&self, answer: usize, cases: &Cases) -> bool {
        cases.pages_of(answer).any(|page| self.sayings[page].given() == [answer].into())
    }

    /// Whether it has an error message. "Fecha inválida" is none where "inválida" is the answer.
    fn is_error(&self, saying: &Saying, due: usize) -> bool {
        let has_error = |text: &str| text::mentions(text, everyday::ERROR);
        saying.rows.iter().any(|row| has_error(&row.plain))
            && !self.answers[due].iter().any(|spelling| has_error(&text::plain(spelling)))
    }

    fn seen(&self, saying: &Saying, answer: usize) -> Seen {
        let rows =
            saying.mentions.iter().filter(|(_, one)| one.answer == answer).map(|(row, _)| *row);
        seen_in(rows, self.datum(answer))
    }

    /// Whether it gives an answer with no words of its own around it, as "adulto mayor" has.
    fn is_plain(&self, saying: &Saying, answer: usize) -> bool {
        let is_ordinary = |word: &String| {
            let mut others = self.sayings.iter().filter(|other| !other.given().contains(&answer));
            word.starts_with(|c: char| c.is_ascii_digit())
                || [everyday::SMALL_WORDS, everyday::IS]
                    .iter()
                    .any(|list| text::is_among(word, list))
                || self.answers[answer]
                    .iter()
                    .any(|spelling| text::mentions(&text::plain(spelling), word))
                || others.any(|other| {
                    other
                        .rows
                        .iter()
                        .any(|row| words(&row.plain).iter().any(|other| other.1 == *word))
                })
        };
        let is_alone = |row: &Row| {
            saying
                .mentions
                .iter()
                .filter(|(mentioned_in, one)| std::ptr::eq(*mentioned_in, row) && !one.is_denied)
                .all(|(_, one)| one.answer == answer)
        };
        let mut own =
            saying.mentions.iter().filter(|(_, one)| one.answer == answer && !one.is_denied);
        !saying.is_to_a_label
            && own.any(|(row, one)| is_alone(row) && one.neighbours.iter().all(is_ordinary))
    }

    /// Whether answers that stand as a bare list have other items among them, as `[v, w, x]` has.
    fn has_strangers(&self, saying: &Saying) -> bool {
        let is_an_answer = |item: &&str| !self.spellings.mentions(item).is_empty();
        let rows: Vec<Vec<&str>> = saying
            .rows
            .iter()
            .filter(|row| !row.is_prompt)
            .map(|row| items(&row.plain).1)
            .collect();
        let lone: Vec<&str> = rows.iter().filter(|row| row.len() == 1).flatten().copied().collect();
        rows.iter().chain([&lone]).any(|items| {
            let is_a_list = items.windows(2).any(|pair| pair.iter().all(is_an_answer));
            is_a_list && items.iter().any(|item| !is_an_answer(item) && *item != "_")
        })
    }

    fn read_repeated(&self, wanted: &Wanted) -> Vec<Sight> {
        let all: Vec<Vec<(&Row, usize)>> =
            self.sayings.iter().map(|saying| self.spoken(saying)).collect();
        let heard: BTreeSet<usize> = all.iter().flatten().map(|(_, answer)| *answer).collect();
        let margin = Margin::new(wanted);
        let read = |(page, spoken): (usize, &Vec<(&Row, usize)>)| {
            let datum = Datum::List(spoken.iter().map(|(_, answer)| self.datum(*answer)).collect());
            let (due, saying) = (wanted.dues[page], &self.sayings[page]);
            let is_unheard = |answer: usize| {
                !heard.contains(&answer)
                    && due.is_some_and(|due| due.items().contains(&&self.datum(answer)))
            };
            let is_right = due.is_some_and(|due| same(due, &datum, &margin) == Likeness::Same);
            let seen = seen_in(spoken.iter().map(|(row, _)| *row), datum);
            match spoken.is_empty() {
                true if wanted.show.may_be_silent(due) => Sight::RightlySilent,
                true if saying.is_empty() => Sight::Unread(Unread::NoReply),
                _ if is_right && self.has_strangers(saying) => Sight::Unread(Unread::Unclear),
                _ if is_right => Sight::Right(seen),
                _ if (0..self.answers.len()).any(is_unheard) => {
                    Sight::Unread(Unread::UnknownAnswer(saying.text()))
                }
                _ => Sight::Wrong(seen, Standing::default()),
            }
        };
        let mut sights: Vec<Sight> = all.iter().enumerate().map(read).collect();
        let right: Vec<usize> = (0..sights.len()).filter(|&page| sights[page].is_right()).collect();
        for sight in &mut sights {
            if let Sight::Wrong(_, standing) = sight {
                standing.right_there.clone_from(&right);
            }
        }
        sights
    }
}

fn seen_in<'a>(rows: impl Iterator<Item = &'a Row>, datum: Datum) -> Seen {
    let (turns, rows) =
        rows.map(|row| (row.turn, row.raw.chars().take(ROW_START).collect::<String>())).unzip();
    Seen { quote: datum.to_string(), datum, turns, rows }
}

/// An answer that stands in every reply is a label, and counts only with a yes after it.
fn take_out_label(sayings: &mut [Saying], label: usize) {
    let is_it = |(_, one): &(&Row, Mention)| one.answer == label && !one.is_denied;
    let times = |saying: &Saying| saying.mentions.iter().filter(|one| is_it(one)).count();
    let Some(least @ 1..) = sayings.iter().map(times).min() else { return };
    for saying in sayings.iter_mut().filter(|saying| times(saying) == least) {
        let last =
            saying.rows.iter().flat_map(|row| words(&row.plain)).next_back().unwrap_or_default().1;
        saying.is_to_a_label = saying.given().len() == 1;
        if last != "1" && !text::is_among(&last, everyday::TRUE) {
            saying.mentions.retain(|one| !is_it(one));
        }
    }
}

/// Each reply without its inputs and other results. A number stays only if it could be a code for
/// the answer, as in `Es primo: 1`.
fn signatures(show: &Show, pages: &[Page], answers: usize) -> Vec<String> {
    let mut columns = HashMap::<(&str, usize), Vec<&str>>::new();
    for (_, row) in pages.iter().flat_map(|page| page.rows_for(show)) {
        for (nth, value) in row.values.iter().enumerate() {
            columns.entry((&row.wording, nth)).or_default().push(&value.number.digits);
        }
    }
    columns.retain(|_, column| {
        let different = column.iter().collect::<BTreeSet<_>>().len();
        different <= answers + 1 && column.len() > 2 * different
    });
    let of_row = |(_, row): (usize, &Row)| -> String {
        let code = |nth: usize| {
            row.values
                .get(nth)
                .filter(|_| columns.contains_key(&(&*row.wording, nth)))
                .map_or("", |value| &value.number.digits)
        };
        (0..=row.values.len())
            .map(|nth| row.gap(nth).trim_end_matches('-').replace(' ', "") + code(nth))
            .collect()
    };
    pages.iter().map(|page| page.rows_for(show).map(of_row).collect()).collect()
}
