//! Guesses an exercise's inputs and results from a few runs of its model.

use std::collections::BTreeSet;

use super::cases::Maker;
use super::choice::{Menu, menu};
use super::habits::Habits;
use super::play::{Ending, Run, pages, play};
use super::{Count, Flaw, Read, Refusal, Repeat, Spec, Values, near_misses};
use crate::reading::page::Page;
use crate::reading::vocabulary::everyday;
use crate::reading::{model, prompt, text};
use crate::session::Leaving;
use crate::{Datum, Line, Program, Shape, Show};

/// What is typed where the instructor gave no inputs.
const SPARE_INPUTS: [&str; 8] = ["4", "12", "7", "25", "9", "31", "6", "0"];
/// What is tried beside a text that the instructor gave. They differ in length, case and symmetry.
const SPARE_WORDS: [&str; 6] = ["reconocer", "Ventana", "sol", "murcielago", "oso", "programacion"];
const SPARE_PHRASES: [&str; 3] = ["hola mundo", "El gato come pan", "buenos dias a todos"];
/// More changing numbers than this are a list.
const MAX_NUMBERS: usize = 6;
/// More wordings than this are a text, and not answers.
const MAX_ANSWERS: usize = 14;
/// The largest size of a figure.
const MAX_FIGURE: i64 = 9;

/// What a model seems to read and to show.
#[derive(Debug, Clone, PartialEq)]
pub struct Draft {
    /// Its inputs. A name is empty where the model has no word for it.
    pub reads: Vec<Read>,
    /// Its results. A name is empty where the model has no word for it.
    pub shows: Vec<Show>,
    /// What only the instructor can fill in.
    pub gaps: Vec<Gap>,
}

/// Something that a draft could not guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    /// The other values of an input that is text.
    Options,
    /// The answers of a result in words.
    Answers,
    /// Whether a result is of the kind that was guessed.
    Kind,
}

/// Runs a model on these `inputs`, or on some of ours if there are none.
pub fn draft(model: &dyn Program, constants: &[f64], inputs: &[String]) -> Result<Draft, Refusal> {
    let run = |lines: &[String]| play(model, &[], lines, &Habits::default(), 0);
    let mut first = run(inputs);
    for spare in SPARE_INPUTS.iter().filter(|_| inputs.is_empty()) {
        if matches!(first.ending, Ending::Takes(Leaving::AsksMore | Leaving::GoesBack)) {
            first = run(&[&first.lines[..], &[spare.to_string()]].concat());
        }
    }
    let flaw = match &first.ending {
        Ending::Breaks(finding) => Some(Flaw::Breaks(finding.problem.clone())),
        Ending::Early => Some(Flaw::ReadsFewer),
        Ending::Takes(leaving) => (*leaving == Leaving::AsksMore).then_some(Flaw::ReadsMore),
    };
    flaw.map_or(Ok(()), |flaw| Err(Refusal { flaw, dialogue: first.dialogue.clone() }))?;

    let mut reads = reads(&first, &|lines| run(lines).ending == first.ending);
    let mut maker = Maker::new(&reads, constants);
    let mut points = maker.usual();
    points.extend(super::boundaries::at_constants(&maker, &points[0]));
    points.extend(
        [near_misses::coincidences(&mut maker), near_misses::patterned(&mut maker)].concat(),
    );
    let others: BTreeSet<Vec<String>> = points
        .iter()
        .filter_map(|point| maker.lines(point))
        .filter(|lines| *lines != first.lines)
        .collect();
    let others = others.iter().map(|lines| run(lines)).filter(|other| other.ending == first.ending);
    let runs: Vec<Run> = [first.clone()].into_iter().chain(others).collect();
    let shows = shows(&pages(&Spec { reads: reads.clone(), ..Spec::default() }, &runs));

    for read in reads.iter_mut().filter(|_| shows.iter().any(|show| show.shape == Shape::Figure)) {
        if let Values::Whole(min, max) = &mut read.values {
            (*min, *max) = ((*min).max(2), MAX_FIGURE.min(*max));
        }
    }
    let gaps = [
        (Gap::Options, reads.iter().any(|read| matches!(read.values, Values::OneOf(_)))),
        (Gap::Answers, shows.iter().any(|show| matches!(show.shape, Shape::Words(_)))),
        (
            Gap::Kind,
            shows.iter().any(|show| !matches!(show.shape, Shape::Number | Shape::Words(_))),
        ),
    ];
    Ok(Draft {
        reads,
        shows,
        gaps: gaps.into_iter().filter_map(|(gap, is_open)| is_open.then_some(gap)).collect(),
    })
}

/// The same question, asked several times in a row, is a series. Two that alternate are a record.
fn reads(run: &Run, takes: &dyn Fn(&[String]) -> bool) -> Vec<Read> {
    let (lines, printed) =
        (&run.lines, run.dialogue.iter().filter_map(Line::printed).collect::<String>());
    let screen = |at: usize| run.dialogue[run.prompts[at].0].printed().unwrap_or_default();
    let nouns: Vec<String> =
        (0..lines.len()).map(|at| noun(prompt::last_line(&text::plain(screen(at))))).collect();
    let (mut reads, mut firsts, mut start) = (Vec::<Read>::new(), Vec::<usize>::new(), 0);
    while start < lines.len() {
        let width = (2..=3)
            .find(|width| {
                nouns.get(start + width) == Some(&nouns[start])
                    && nouns[start] != nouns[start + 1]
                    && nouns.get(start + width + 1) == nouns.get(start + 1)
            })
            .unwrap_or(1);
        let is_alike = |at: &usize| {
            let [own, first, last] =
                [*at, start + (at - start) % width, *at - 1].map(|at| &nouns[at]);
            own == first && !own.is_empty()
                || width == 1
                    && (own == last && *at > start + 1 || own.is_empty() && !first.is_empty())
        };
        let end = (start + 1..lines.len()).find(|at| !is_alike(at)).unwrap_or(lines.len());
        let mut count = (end - start).div_ceil(width);
        let sizes = || {
            firsts.iter().copied().enumerate().filter(|(at, _)| reads[*at].repeat == Repeat::ONCE)
        };
        let grid = sizes().flat_map(|rows| {
            sizes().filter(move |columns| columns.0 >= rows.0).map(move |columns| (rows, columns))
        });
        let repeat = match (
            sizes().find(|size| size.1 == count),
            grid.filter(|(rows, columns)| rows.1 * columns.1 == count)
                .max_by_key(|(rows, columns)| rows.0 != columns.0),
        ) {
            _ if count == 1 => Repeat::ONCE,
            (Some((size, _)), _) => Repeat::Times(Count::Input(size)),
            (_, Some((rows, columns))) => {
                Repeat::Grid(Count::Input(rows.0), Count::Input(columns.0))
            }
            _ if takes(&[&lines[..end - 1], &lines[start..=start], &lines[end..]].concat()) => {
                Repeat::Times(Count::Fixed(count))
            }
            _ => {
                count -= 1;
                Repeat::Until(lines[end - 1].clone())
            }
        };
        for size in repeat.counts() {
            if let Count::Input(at) = size {
                reads[at].values = if matches!(repeat, Repeat::Grid(..)) {
                    Values::Whole(2, 4)
                } else {
                    Values::Whole(1, 8)
                };
            }
        }
        for field in 0..width {
            let typed: Vec<String> =
                lines[start + field..].iter().step_by(width).take(count).cloned().collect();
            let repeat =
                if field == 0 { repeat.clone() } else { Repeat::With(reads.len() - field) };
            let values = values(&typed, screen(start + field));
            reads.push(Read {
                name: as_printed(&nouns[start + field], &printed),
                values,
                repeat,
                is_typed: true,
            });
            firsts.push(typed[0].parse().unwrap_or(0));
        }
        start = end;
    }
    reads
}

/// A range that has the examples in it, and no 0 unless they need it.
fn values(typed: &[String], screen: &str) -> Values {
    let options: Vec<Vec<String>> = (1..=9)
        .take_while(|&option| !prompt::label(&text::plain(screen), option).is_empty())
        .map(|option| vec![option.to_string()])
        .collect();
    if options.len() > 1 && typed.iter().all(|line| options.contains(&vec![line.clone()])) {
        return Values::OneOf(options);
    }
    let numbers: Option<Vec<f64>> = typed
        .iter()
        .map(|line| line.parse().ok().filter(|number: &f64| number.abs() < 1e12))
        .collect();
    let Some(numbers) = numbers else { return texts(typed, screen) };
    let size = numbers
        .iter()
        .fold(100.0, |size: f64, number| size.max(10_f64.powf(number.abs().log10().ceil())))
        as i64;
    let min = if numbers.iter().any(|number| *number < 0.0) {
        -size
    } else {
        i64::from(numbers.iter().all(|number| *number >= 1.0))
    };
    match typed.iter().any(|line| line.contains('.')) {
        true => Values::Decimal(100 * min, 100 * size),
        false => Values::Whole(min, size),
    }
}

/// The texts that were given, and others of their kind unless they are choices from a list.
fn texts(typed: &[String], screen: &str) -> Values {
    let listed =
        screen.split(['(', ')', '[', ']']).find(|part| part.contains('/') && !part.contains(':'));
    let listed: Vec<Vec<String>> = listed
        .into_iter()
        .flat_map(|part| part.split('/'))
        .map(|word| vec![word.trim().into()])
        .collect();
    if matches!(menu(screen, &listed), Menu::Lists(_))
        && listed.iter().any(|own| own[0].eq_ignore_ascii_case(&typed[0]))
    {
        return Values::OneOf(listed);
    }
    let spare = match &typed[0] {
        text if text.chars().count() == 1 => vec!["a", "e", "s"],
        text if text.contains(' ') => [&SPARE_PHRASES[..], &SPARE_WORDS[..2]].concat(),
        _ => SPARE_WORDS.into(),
    };
    let mut seen = BTreeSet::new();
    // A model may read up to a final full stop.
    let end = if typed[0].ends_with('.') { "." } else { "" };
    let all = typed.iter().cloned().chain(spare.into_iter().map(|text| format!("{text}{end}")));
    Values::OneOf(all.filter(|text| seen.insert(text.clone())).map(|text| vec![text]).collect())
}

/// The fewest results that account for all that changes in the model's replies.
fn shows(pages: &[Page]) -> Vec<Show> {
    let of = |shape| Show { shape, decimals: 1, ..Show::default() };
    let read = |shows: &[Show]| {
        model::read(shows, pages).ok().filter(|found| {
            found.iter().all(|own| own.iter().flatten().any(|datum| !datum.is_nothing()))
        })
    };
    let with_numbers = |first: &[Show]| {
        let most = if crate::reading::page::vary(pages) {
            0..=MAX_NUMBERS
        } else {
            usize::from(first.is_empty())..=1
        };
        most.map(|count| [first, &vec![of(Shape::Number); count]].concat())
            .find(|shows| read(shows).is_some())
    };
    // Each kind alone is tried beside as many numbers as it takes.
    let sample = |shape| {
        with_numbers(&[of(shape)])
            .and_then(|shows| read(&shows))
            .map_or(Vec::new(), |mut found| found.swap_remove(0))
    };
    let most = |shape, test: &dyn Fn(&Datum) -> bool| {
        2 * sample(shape).iter().flatten().filter(|datum| test(datum)).count() > pages.len()
    };
    let is_drawn = |datum: &Datum| {
        datum.to_string().contains(|c| "*#@+".contains(c))
            && datum.to_string().lines().count() > 1
            && !datum.to_string().contains(char::is_numeric)
    };
    let is_a_matrix = |datum: &Datum| {
        matches!(datum, Datum::Table(rows) if rows.len() > 1 && rows.iter().all(|row| row.len() > 1 && row.len() == rows[0].len()))
            && datum
                .items()
                .iter()
                .all(|cell| cell.value().is_some() || cell.to_string().chars().count() == 1)
    };
    let is_long = |datum: &Datum| {
        datum.items().len() > 1 && datum.items().iter().all(|item| item.value().is_some())
    };
    let has_figure = most(Shape::Figure, &is_drawn)
        && (pages.len() == 1 || sample(Shape::Figure).windows(2).any(|pair| pair[0] != pair[1]));

    let answers = answers(pages);
    let is_typed_text = pages[0].inputs.iter().any(|input| input.parse::<f64>().is_err());
    let words = answers.map(|answers| of(Shape::Words(answers)));
    let singles = with_numbers(&[]).filter(|shows| {
        pages.len() > 1 && (!shows.is_empty() || words.is_some() || !most(Shape::List, &is_long))
            || !most(Shape::List, &is_long)
    });
    let mut shows = match singles {
        _ if has_figure => with_numbers(&[of(Shape::Figure)]),
        _ if most(Shape::Table, &is_a_matrix) => with_numbers(&[of(Shape::Table)]),
        Some(shows)
            if !(shows.len() > 2
                && most(Shape::List, &|datum| datum.items().len() >= shows.len())
                && sample(Shape::List)
                    .iter()
                    .flatten()
                    .any(|datum| datum.items().len() != shows.len())) =>
        {
            Some(shows)
        }
        _ => with_numbers(&[of(Shape::List)])
            .or_else(|| with_numbers(&[of(Shape::List), of(Shape::List)])),
    }
    .unwrap_or_default();
    let changes_words = pages
        .iter()
        .map(|page| {
            page.rows[page.reply..].iter().map(|row| row.wording.clone()).collect::<Vec<_>>()
        })
        .collect::<BTreeSet<_>>()
        .len()
        > 1;
    if shows.is_empty() && words.is_none() || is_typed_text && changes_words && words.is_none() {
        // Each row that changes is a text, unless there is one for each letter.
        let changing =
            |page: &Page| page.rows[page.reply..].iter().filter(|row| !row.is_constant).count();
        let is_steady =
            shows.is_empty() && pages.iter().all(|page| changing(page) == changing(&pages[0]));
        let texts = |count: usize| {
            [vec![of(Shape::Text { is_exact: false }); count], shows.clone()].concat()
        };
        shows = (2..=changing(&pages[0]).min(MAX_NUMBERS))
            .rev()
            .map(texts)
            .find(|own| is_steady && read(own).is_some())
            .unwrap_or_else(|| texts(1));
    }
    // Wordings that only go with a number are not asked of the student.
    let has_own_rows = pages.iter().all(|page| {
        page.rows[page.reply..].iter().any(|row| !row.is_constant && row.values.is_empty())
    });
    shows.extend(words.filter(|_| shows.is_empty() || has_own_rows));
    let printed: String = pages[0].rows.iter().map(|row| format!("{} ", row.raw)).collect();
    for (at, own) in read(&shows).unwrap_or_default().iter().enumerate() {
        let Some((due, page)) =
            own.iter().zip(pages).find_map(|(due, page)| Some((due.as_ref()?, page)))
        else {
            continue;
        };
        shows[at].name = as_printed(&noun(&model::label(&shows[at], page, due)), &printed);
        shows[at].repeats = model::is_shown_again(&shows[at], page, due);
    }
    shows
}

/// The few wordings among which the replies choose, each cut down to the words that tell it apart.
fn answers(pages: &[Page]) -> Option<Vec<Vec<String>>> {
    let is_in_all = |wording: &str| {
        pages.iter().all(|page| page.rows.iter().any(|row| *row.wording == *wording))
    };
    let own = |page: &'_ Page| {
        page.rows[page.reply..]
            .iter()
            .find(|row| !row.wording.is_empty() && !is_in_all(&row.wording))
            .map(|row| {
                as_printed(&text::shape(&row.plain.replace("/a", "").replace("(a)", "")), &row.raw)
            })
    };
    let said: Vec<String> = pages.iter().map(|page| own(page).unwrap_or_default()).collect();
    let mut distinct: Vec<&String> = said.iter().collect();
    let mut seen = BTreeSet::new();
    distinct.retain(|saying| seen.insert(*saying));
    let typed_texts: BTreeSet<Vec<&String>> = pages
        .iter()
        .map(|page| page.inputs.iter().filter(|input| input.parse::<f64>().is_err()).collect())
        .collect();
    if distinct.len() < 2
        || distinct.len() > MAX_ANSWERS
        || typed_texts.len() > 2 && 2 * distinct.len() > typed_texts.len() + 1
    {
        return None;
    }
    let all: Vec<Vec<&str>> = distinct
        .iter()
        .filter(|saying| !saying.is_empty())
        .map(|saying| saying.split(' ').collect())
        .collect();
    let is_key = |word: &&str| {
        ![everyday::SMALL_WORDS, everyday::IS, everyday::NOT]
            .iter()
            .any(|list| text::is_among(&text::plain(word), list))
    };
    let keys = |words: &Vec<&str>| {
        let is_own = |word: &&str| all.len() == 1 || all.iter().any(|other| !other.contains(word));
        // "No es primo" needs the word that it denies, which "es primo" has too.
        let last = words
            .iter()
            .rposition(|word| is_own(word) && is_key(word))
            .or(words.iter().rposition(is_key))?;
        let first = words
            .iter()
            .position(|word| is_own(word) && (is_key(word) || *word == "no"))
            .filter(|_| all.len() > 1)
            .unwrap_or(last);
        Some(words[first.min(last)..=last].join(" "))
    };
    let short: Option<Vec<String>> = all.iter().map(keys).collect();
    let short = short.filter(|short| short.iter().collect::<BTreeSet<_>>().len() == all.len());
    let spoken = short.unwrap_or_else(|| all.iter().map(|words| words.join(" ")).collect());
    Some(
        spoken
            .into_iter()
            .chain(distinct.iter().filter(|saying| saying.is_empty()).map(|_| String::new()))
            .map(|answer| vec![answer])
            .collect(),
    )
}

/// The first words of a prompt or a label that say what it is about.
fn noun(line: &str) -> String {
    let is_empty = |word: &&str| {
        [everyday::ASK, everyday::QUESTION, everyday::SMALL_WORDS, everyday::IS]
            .iter()
            .any(|list| text::is_among(word, list))
    };
    let clause = line
        .split(['(', ',', '.'])
        .find(|clause| text::words(clause).any(|word| !is_empty(&word)))
        .unwrap_or_default();
    text::words(clause)
        .skip_while(is_empty)
        .take_while(|word| !is_empty(word))
        .take(2)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Plain words, with the accents that they have in a text.
fn as_printed(words: &str, printed: &str) -> String {
    let spelled = |word: &str| {
        text::words(printed).find(|own| text::plain(own) == word).unwrap_or(word).to_lowercase()
    };
    text::words(words).map(spelled).collect::<Vec<_>>().join(" ")
}
