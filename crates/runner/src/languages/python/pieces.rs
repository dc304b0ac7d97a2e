//! Cuts a sheet of exercises in one Python file at its numbered comments.

use aula_core::text::fold;

use crate::Language;
use crate::code::{Code, names};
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

/// A statement at the margin, with all that is indented under it. A comment there is one too.
struct Block {
    text: String,
    bare: String,
}

struct Heading {
    /// The place of its block.
    at: usize,
    number: u32,
    /// Whether it says "Ejercicio" or the like, and so is no step of a program.
    is_worded: bool,
}

/// Each numbered part, under the imports, functions and constants that stand above it.
pub(super) fn cut(text: &str) -> Vec<Piece> {
    let blocks = blocks(text);
    let headings = headings(&blocks);
    let ends = headings.iter().skip(1).map(|next| next.at).chain([blocks.len()]);
    let parts = headings
        .iter()
        .zip(ends)
        .filter(|(heading, end)| blocks[heading.at..*end].iter().any(Block::is_code));
    let piece = |(heading, end): (&Heading, usize)| {
        let own = &blocks[heading.at..end];
        let kept = needed(&blocks[..heading.at], own).into_iter().chain(own);
        Piece {
            label: format!("#{}", heading.number),
            text: kept.map(|block| &*block.text).collect(),
        }
    };
    parts.map(piece).collect()
}

impl Block {
    fn is_code(&self) -> bool {
        names(&self.bare).next().is_some()
    }

    /// The name that it defines, if it is a function, a class or a constant.
    fn defines(&self) -> Option<&str> {
        let mut words = names(&self.bare);
        match words.next()? {
            "def" | "class" => words.next(),
            name => {
                let value = self.bare.strip_prefix(name)?.trim_start().strip_prefix('=')?;
                (!names(value).any(|word| word == "input")).then_some(name)
            }
        }
    }
}

fn blocks(text: &str) -> Vec<Block> {
    let (mut blocks, mut depth) = (Vec::<Block>::new(), 0);
    let code = Code::new(text, Language::Python);
    let lines: Vec<(&str, &str)> = code.lines().collect();
    for (at, (line, bare)) in lines.iter().enumerate() {
        // A comment at the margin may stand in the middle of an indented block.
        let next_code =
            lines[at..].iter().map(|(_, bare)| bare).find(|bare| names(bare).next().is_some());
        let goes_on = next_code.is_some_and(|bare| {
            bare.starts_with([' ', '\t'])
                || matches!(names(bare).next(), Some("else" | "elif" | "except" | "finally"))
        });
        let is_remark = bare.starts_with(['#', '"', '\'']);
        let is_at_margin = bare.starts_with(|c: char| !c.is_whitespace()) && depth <= 0;
        if blocks.is_empty() || is_at_margin && (!goes_on || is_remark && next_code.is_none()) {
            blocks.push(Block { text: String::new(), bare: String::new() });
        }
        depth += bare.matches(['(', '[', '{']).count() as i32
            - bare.matches([')', ']', '}']).count() as i32;
        if let Some(block) = blocks.last_mut() {
            block.text += &format!("{line}\n");
            block.bare += &format!("{bare}\n");
        }
    }
    blocks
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

/// The blocks `above` that a part needs, in their order.
fn needed<'a>(above: &'a [Block], own: &'a [Block]) -> Vec<&'a Block> {
    let mut wanted: Vec<&str> = own.iter().flat_map(|block| names(&block.text)).collect();
    // What the part sets for itself before any use is not needed from above.
    let lines = || own.iter().flat_map(|block| block.bare.lines()).map(str::trim_start);
    wanted.retain(|&name| {
        let first = lines().find(|line| names(line).any(|word| word == name));
        let value = first.and_then(|line| line.strip_prefix(name)?.trim_start().strip_prefix('='));
        value.is_none_or(|value| names(value).any(|word| word == name))
    });
    // A variable that was read from the keyboard belongs to its own exercise.
    let asks = |name: &str| {
        above.iter().any(|block| {
            block.defines() == Some(name) && names(&block.bare).any(|word| word == "input")
        })
    };
    let is_constant = |block: &Block| {
        matches!(names(&block.bare).next(), Some("def" | "class")) || !names(&block.bare).any(asks)
    };
    let mut kept = vec![false; above.len()];
    while let Some(name) = wanted.pop() {
        let last = above.iter().rposition(|block| block.defines() == Some(name));
        if let Some(at) = last.filter(|&at| !kept[at] && is_constant(&above[at])) {
            kept[at] = true;
            wanted.extend(names(&above[at].text));
        }
    }
    let is_import = |block: &Block| matches!(names(&block.bare).next(), Some("import" | "from"));
    above
        .iter()
        .zip(kept)
        .filter(|(block, is_kept)| *is_kept || is_import(block))
        .map(|(block, _)| block)
        .collect()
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
