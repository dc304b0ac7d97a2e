//! The order in which a program asks for the inputs.

use super::{Read, Repeat};
use crate::reading::text::{self, is_like};
use crate::reading::vocabulary::everyday;

/// For each of the program's questions, the place of the input that it wants.
pub(super) type Order = Vec<usize>;

/// Past this many inputs, only the orders that swap two are tried.
const MAX_SHUFFLED: usize = 4;

/// The order that the `prompts` point to, and whether they leave no doubt of it.
pub(super) fn by_name(reads: &[Read], prompts: &[String]) -> (Order, bool) {
    let named = |prompt: &String| (0..reads.len()).filter(|&at| names(prompt, reads, at)).collect();
    let mut options: Vec<Vec<usize>> = prompts.iter().take(reads.len()).map(named).collect();
    let mut order: Vec<Option<usize>> = vec![None; reads.len()];
    // A prompt may name two inputs, of which another prompt names one alone.
    while let Some(at) = options.iter().position(|named| named.len() == 1) {
        let read = options[at][0];
        if options.iter().filter(|named| **named == [read]).count() > 1 {
            return ((0..reads.len()).collect(), false);
        }
        order[at] = Some(read);
        options.iter_mut().for_each(|named| named.retain(|&other| other != read));
    }
    let mut left = (0..reads.len()).filter(|read| !order.contains(&Some(*read)));
    let filled = order.iter().filter_map(|read| read.or_else(|| left.next())).collect();
    (filled, order.iter().all(Option::is_some))
}

/// Whether a prompt has a word that is in the name of this input, and of no other.
fn names(prompt: &str, reads: &[Read], at: usize) -> bool {
    let all: Vec<String> = reads.iter().map(|read| text::plain(&read.name)).collect();
    let is_shared = |word: &str| {
        all.iter().enumerate().any(|(other, name)| {
            other != at && text::words(name).any(|theirs| is_like(theirs, word))
        })
    };
    let mut own = text::words(&all[at])
        .filter(|word| !is_shared(word) && !text::is_among(word, everyday::SMALL_WORDS));
    own.any(|word| {
        let short = everyday::ABBREVIATIONS.iter().find(|list| text::is_among(word, list));
        text::words(prompt).any(|printed| is_like(printed, word))
            || short.is_some_and(|list| text::mentions(prompt, list))
    })
}

/// Whether each input is one line, so that they can be typed in another order.
pub(super) fn is_free(reads: &[Read]) -> bool {
    reads.len() > 1 && reads.iter().all(|read| read.repeat == Repeat::Times(1))
}

pub(super) fn others(order: &Order) -> Vec<Order> {
    let mut all = vec![order.clone()];
    for first in 0..order.len() {
        let starts = if order.len() <= MAX_SHUFFLED { all.clone() } else { vec![order.clone()] };
        for (mut other, second) in starts
            .iter()
            .flat_map(|start| (first + 1..order.len()).map(|second| (start.clone(), second)))
        {
            other.swap(first, second);
            all.push(other);
        }
    }
    all.split_off(1)
}

pub(super) fn applied(order: &Order, lines: &[String]) -> Vec<String> {
    if order.len() == lines.len() {
        order.iter().map(|&at| lines[at].clone()).collect()
    } else {
        lines.to_vec()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::own::Values;

    #[test]
    fn prompts_settle_the_order_only_where_they_name_every_input() {
        let reads = ["litros", "kilómetros"].map(|name| Read {
            name: name.into(),
            values: Values::Whole(1, 9),
            repeat: Repeat::Times(1),
        });
        for (prompts, expected) in [
            (["km recorridos", "litros"], (vec![1, 0], true)),
            (["kilometros con esos litros", "litros"], (vec![1, 0], true)),
            (["kilometros", "combustible"], (vec![1, 0], false)),
            (["dato", "otro"], (vec![0, 1], false)),
        ] {
            assert_eq!(by_name(&reads, &prompts.map(String::from)), expected, "{prompts:?}");
        }
        assert_eq!(others(&vec![0, 1, 2, 3]).len(), 23);
    }
}
