//! Cuts a sheet of exercises in one Python file at its numbered comments.

use aula_core::text::fold;

use super::outline::{Block, blocks, is_constant, needed, parse};
use crate::code::names;
use crate::languages::Piece;

/// What may stand before the number of an exercise.
const HEADING_WORDS: [&str; 10] = [
    "ej",
    "punto",
    "actividad",
    "problema",
    "exercise",
    "problem",
    "consigna",
    "parte",
    "practica",
    "n",
];

struct Heading {
    /// The place of its block.
    at: usize,
    number: u32,
    /// Whether it says "Ejercicio" or the like, and so is no step of a program.
    is_worded: bool,
}

/// Each numbered part, under the imports, functions and constants that it needs.
pub(super) fn cut(text: &str) -> Vec<Piece> {
    let mut blocks = blocks(text);
    let headings = headings(&blocks);
    if !headings.is_empty() {
        parse(&mut blocks);
    }
    let ends = headings.iter().skip(1).map(|next| next.at).chain([blocks.len()]);
    let parts = headings
        .iter()
        .zip(ends)
        .filter(|(heading, end)| blocks[heading.at..*end].iter().any(Block::is_code));
    let piece = |(heading, end): (&Heading, usize)| {
        let mut kept: Vec<usize> = (heading.at..end).collect();
        let call = call_of(&blocks, heading.at..end);
        // What is only called from the foot of the file may use all that stands above that.
        let above = &blocks[..if call.is_some() { blocks.len() } else { heading.at }];
        let is_set_here =
            |name: &&String, at: usize| blocks[heading.at..at].iter().any(|own| own.defines(name));
        let wanted = kept
            .iter()
            .flat_map(|&at| blocks[at].uses.iter().filter(move |name| !is_set_here(name, at)));
        let found = needed(above, wanted.collect());
        kept.extend(
            found.into_iter().filter(|&at| is_constant(above, at) || blocks[at].kind == "broken"),
        );
        kept.extend((0..heading.at).filter(|&at| blocks[at].kind == "import"));
        kept.sort_unstable();
        kept.dedup();
        let text: String = kept.into_iter().map(|at| &*blocks[at].text).collect();
        Piece { label: format!("#{}", heading.number), text: text + &call.unwrap_or_default() }
    };
    parts.map(piece).collect()
}

/// For a part that only defines functions, the call that starts it: of the last one that takes
/// nothing, and that the rest of the file calls, or else that no other of them does.
fn call_of(blocks: &[Block], part: std::ops::Range<usize>) -> Option<String> {
    let (own, after) = (&blocks[part.clone()], &blocks[part.end..]);
    let is_used = |name: &String, by: &[Block]| {
        by.iter().any(|block| block.uses.contains(name) && !block.defines(name))
    };
    let starts = own.iter().filter(|block| block.kind == "function" && block.parameters.is_empty());
    let start = starts
        .flat_map(|block| &block.defines)
        .max_by_key(|name| (!is_used(name, own), is_used(name, after)))?;
    let only_defines = own.iter().all(|block| {
        !block.is_code()
            || block.is_definition()
            || block.kind == "value" && !block.uses.contains(start)
    });
    only_defines.then(|| format!("{start}()\n"))
}

/// Numbers only go up. One that does not is a step, or an item of the statement.
fn headings(blocks: &[Block]) -> Vec<Heading> {
    let all: Vec<Heading> =
        blocks.iter().enumerate().filter_map(|(at, block)| heading(at, block)).collect();
    let mut kept: Vec<Heading> = Vec::new();
    for (index, heading) in all.iter().enumerate() {
        let next_worded = all[index + 1..].iter().find(|next| next.is_worded);
        let is_step =
            !heading.is_worded && next_worded.is_some_and(|next| next.number <= heading.number);
        let follows = |last: &Heading| {
            let has_code = blocks[last.at..heading.at].iter().any(Block::is_code);
            // In `# Ejercicio 1`, `# 1) leer`, `# 2) sumar`, the last is a step too.
            let counts_steps = all[..index]
                .iter()
                .any(|step| step.at > last.at && step.number + 1 == heading.number);
            heading.number > last.number
                && (heading.is_worded || has_code && !(last.is_worded && counts_steps))
        };
        if !is_step && kept.last().is_none_or(follows) {
            kept.push(Heading { ..*heading });
        }
    }
    kept
}

fn heading(at: usize, block: &Block) -> Option<Heading> {
    let text = fold(block.text.trim_start_matches(|c: char| !c.is_alphanumeric()).lines().next()?);
    let (before, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = rest[..rest.len() - after.len()].parse().ok().filter(|number| *number < 100)?;
    let is_known = |word: &str| {
        HEADING_WORDS
            .iter()
            .any(|known| word.starts_with(known) && (known.len() > 1 || word.len() < 4))
    };
    let is_worded = names(before).next().is_some();
    let is_set_off = !after.trim_start().starts_with(char::is_alphanumeric);
    let is_heading = if is_worded { names(before).all(is_known) } else { is_set_off };
    (block.bare.starts_with(['#', '"', '\'']) && is_heading).then_some(Heading {
        at,
        number,
        is_worded,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_takes_what_it_needs_from_above_and_nothing_that_asks() {
        let sheet = "import math\nIVA = 21\ndef leer():\n    return int(input())\n\
            # Ejercicio 1\nn = leer()\n# 1) un paso\nprint(n)\n# 2) otro paso\nprint(n)\n\
            #--- Ejercicio N° 2 ---\nn = input()\nif n:\n# 7) al margen\n    print(IVA)\n\
            # 3)\n# 4. una opción del enunciado\nprint(3)\n";
        let pieces = cut(sheet);
        assert_eq!(
            pieces.iter().map(|piece| &*piece.label).collect::<Vec<_>>(),
            ["#1", "#2", "#3"]
        );
        assert!(
            pieces[0].text.starts_with("import math\ndef leer")
                && pieces[0].text.contains("otro paso")
        );
        assert!(
            pieces[1].text.starts_with("import math\nIVA = 21\n#---")
                && pieces[1].text.contains("(IVA)")
        );
    }
}
