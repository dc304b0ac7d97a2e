//! Finds out how a program wants to be talked to, by trying ways on a case.

use super::choice::{Menu, menu};
use super::prompt;
use super::run::{ENDS, Ending, Run, play};
use super::session::ROOM;
use super::way::{Spelling, Way};
use crate::program::Program;
use crate::spec::datum::Datum;
use crate::spec::inputs::{Count, Read, Repeat, Values, declared_order, is_a_size};
use crate::spec::key::Key;
use crate::text;
use crate::text::vocabulary::everyday;
use crate::text::{is_like, without_escapes};

/// Past this many inputs, only the orders that swap two are tried.
const MAX_SHUFFLED: usize = 4;

impl Way {
    /// The likeliest ones, and then any with an order that only some of its prompts point to.
    pub(crate) fn of(program: &dyn Program, key: &Key) -> (Way, Option<Way>) {
        let reads = &key.spec.reads;
        let try_out = |way: &Way| play(program, reads, &key.cases[0].lines, way, 0);
        // It may make its own data, ask only for their sizes, or ask for all.
        let mut orders: Vec<Vec<usize>> = [0, 1, 2]
            .map(|asked| {
                declared_order(reads)
                    .into_iter()
                    .filter(|&at| reads[at].is_typed || asked > usize::from(!is_a_size(reads, at)))
                    .collect()
            })
            .into();
        orders.dedup();
        let mut tried: Vec<(Way, Run)> = Vec::new();
        for order in orders {
            let way = Way { order, room: key.room(), ..Way::default() };
            let run = try_out(&way);
            let opening = text::plain(
                run.dialogue.first().and_then(|line| line.printed()).unwrap_or_default(),
            );
            // A name that it asks for is one of the inputs if the case comes out even that way.
            let introduced = Some(Way { is_introduced: true, ..way.clone() })
                .filter(|_| run.ending != ENDS && prompt::is_introduction(&opening));
            let introduced = introduced
                .map(|way| (try_out(&way), way))
                .filter(|(run, _)| run.ending != Ending::Early);
            tried.push(introduced.map_or((way, run), |(run, way)| (way, run)));
            if tried.last().is_some_and(|(_, run)| run.ending == ENDS) {
                break;
            }
        }
        let (declared, run) =
            tried.swap_remove(tried.iter().position(|(_, run)| run.ending == ENDS).unwrap_or(0));
        let (order, is_order_plain) = by_name(reads, &declared.order, &run);
        if order == declared.order {
            return (Way { is_order_plain, ..declared }, None);
        }
        // A program that got the wrong input may have stopped, so each try shows more of its prompts.
        let mut named = Way { order, ..declared.clone() };
        for _ in reads {
            match by_name(reads, &named.order, &try_out(&named)) {
                (order, true) if order == named.order => {
                    return (Way { is_order_plain: true, ..named }, None);
                }
                (order, _) if order == named.order || order == declared.order => break,
                (order, _) => named.order = order,
            }
        }
        (declared, Some(named))
    }

    /// The other ways to answer what the statement leaves to the judge, where this run had any.
    pub(crate) fn other_ways(&self, reads: &[Read], run: &Run) -> Vec<Way> {
        let asks_yes_or_no = |turn: usize| {
            run.dialogue[turn]
                .printed()
                .is_some_and(|reply| prompt::yes_and_no(&text::plain(reply)).is_some())
        };
        let options = reads.iter().filter_map(|read| {
            if let Values::OneOf(options) = &read.values { Some(options) } else { None }
        });
        let spellings = options
            .clone()
            .flatten()
            .filter(|option| option[0].parse::<f64>().is_err())
            .map(Vec::len)
            .max();
        let others = [Spelling::Lower, Spelling::Upper, Spelling::Capital];
        let spellings =
            spellings.into_iter().flat_map(|most| (0..most).map(Spelling::Nth).chain(others));
        let mut ways: Vec<Way> =
            spellings.map(|spelling| Way { spelling, ..self.clone() }).collect();
        let typed = options
            .flatten()
            .filter(|option| run.lines.contains(&option[0]))
            .flat_map(|option| &option[1..]);
        ways.extend(typed.map(|spelling| Way {
            respelled: [&self.respelled[..], std::slice::from_ref(spelling)].concat(),
            ..self.clone()
        }));
        let has_decimals =
            run.lines.iter().any(|line| line.contains('.') && line.parse::<f64>().is_ok());
        ways.extend(has_decimals.then(|| Way { has_decimal_comma: true, ..self.clone() }));
        ways.extend(
            (run.answered..run.dialogue.len())
                .any(asks_yes_or_no)
                .then(|| Way { wants_a_last_yes: true, ..self.clone() }),
        );
        ways.extend(
            run.prompts
                .iter()
                .any(|(turn, _)| asks_yes_or_no(*turn))
                .then(|| Way { asks_between: true, ..self.clone() }),
        );
        ways
    }

    /// Every other order that it might want. The items of a series stay together.
    pub(crate) fn other_orders(&self, reads: &[Read]) -> Vec<Way> {
        let mut all = vec![self.order.clone()];
        for first in (0..self.order.len()).filter(|_| !self.is_order_plain) {
            let starts = if self.order.len() <= MAX_SHUFFLED {
                all.clone()
            } else {
                vec![self.order.clone()]
            };
            for (mut other, second) in starts
                .iter()
                .flat_map(|start| (first + 1..start.len()).map(|second| (start.clone(), second)))
            {
                other.swap(first, second);
                all.push(other);
            }
        }
        all.into_iter()
            .skip(1)
            .filter(|order| is_possible(reads, order))
            .map(|order| Way { order, ..self.clone() })
            .collect()
    }
}

impl Key {
    /// How much is kept at each end of a reply: enough for its longest results, with their labels.
    pub(crate) fn room(&self) -> usize {
        const BYTES_PER_ITEM: usize = 64;
        let size = |due: &Datum| due.to_string().len() * 2 + due.items().len() * BYTES_PER_ITEM;
        let sizes = self.cases.iter().map(|case| case.results.iter().flatten().map(size).sum());
        sizes.fold(ROOM, usize::max)
    }
}

/// Whether the prompt that got a run's last line names the input that this line was.
pub(crate) fn names_its_last_input(reads: &[Read], run: &Run) -> bool {
    let Some(&(turn, Some(input))) = run.prompts.last() else { return false };
    names(&without_escapes(run.dialogue[turn].text()), reads, input)
}

/// The order that the prompts of a run point to, and whether they name every input.
pub(crate) fn by_name(reads: &[Read], typed: &[usize], run: &Run) -> (Vec<usize>, bool) {
    let named = |place: &usize| {
        let turn =
            run.prompts.iter().find(|(_, input)| *input == Some(*place)).map(|(turn, _)| *turn);
        let screen =
            without_escapes(turn.and_then(|turn| run.dialogue[turn].printed()).unwrap_or_default());
        typed.iter().copied().filter(|&at| names(&screen, reads, at)).collect()
    };
    let mut options: Vec<Vec<usize>> = typed.iter().map(named).collect();
    let mut order: Vec<Option<usize>> = vec![None; typed.len()];
    // A prompt may name two inputs, of which another prompt names one alone.
    while let Some(at) = options.iter().position(|named| named.len() == 1) {
        let read = options[at][0];
        // A menu comes again when it is given what is no choice of its own.
        let is_a_choice = matches!(reads[read].values, Values::OneOf(_));
        if !is_a_choice && options.iter().filter(|named| **named == [read]).count() > 1 {
            return (typed.into(), false);
        }
        order[at] = Some(read);
        options.iter_mut().for_each(|named| named.retain(|&other| other != read));
    }
    let mut left = typed.iter().copied().filter(|read| !order.contains(&Some(*read)));
    let filled: Vec<usize> = order.iter().filter_map(|read| read.or_else(|| left.next())).collect();
    match is_possible(reads, &filled) {
        true => (filled, order.iter().all(Option::is_some)),
        false => (typed.into(), false),
    }
}

/// Whether a prompt lists an input's choices, or has a word that is in its name and in no other's.
fn names(screen: &str, reads: &[Read], at: usize) -> bool {
    let (plain, all) =
        (text::plain(screen), reads.iter().map(|read| text::plain(&read.name)).collect::<Vec<_>>());
    let prompt = prompt::last_line(&plain);
    let is_shared = |word: &str| {
        all.iter().enumerate().any(|(other, name)| {
            other != at && text::words(name).any(|theirs| is_like(theirs, word))
        })
    };
    let mut own = text::words(&all[at])
        .filter(|word| !is_shared(word) && !text::is_among(word, everyday::SMALL_WORDS));
    let is_named = own.any(|word| {
        text::words(prompt)
            .any(|printed| is_like(printed, word) || text::are_synonyms(printed, word))
    });
    is_named
        || matches!(&reads[at].values, Values::OneOf(options) if matches!(menu(screen, options), Menu::Lists(_)))
}

/// A size comes before what it counts.
fn is_possible(reads: &[Read], order: &[usize]) -> bool {
    order.iter().enumerate().all(|(nth, &at)| {
        let repeat: &Repeat = &reads[at].repeat;
        order[nth..].iter().all(|&later| !repeat.counts().contains(&Count::Input(later)))
    })
}
