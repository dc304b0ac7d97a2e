//! Cuts a sheet of exercises in one Python file at its numbered comments.

use std::ops::Range;

use aula_core::text::fold;

use super::outline::{Block, blocks, is_constant, needed, only, parse};
use crate::code::names;
use crate::languages::toolchain::Piece;
use crate::notebook::CELL;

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

/// Each numbered part, under the imports, functions and constants that it needs. A notebook
/// that has no numbers is cut at its cells.
pub(super) fn cut(text: &str) -> Vec<Piece> {
    let mut blocks = blocks(text);
    let mut starts: Vec<(usize, String)> =
        headings(&blocks).iter().map(|own| (own.at, format!("#{}", own.number))).collect();
    if starts.len() < 2 && text.contains(CELL) {
        let cells = (0..blocks.len()).filter(|&at| blocks[at].text.starts_with(CELL));
        starts = cells.zip(1..).map(|(at, nth)| (at, format!("({nth})"))).collect();
    }
    let Some((first, label)) = starts.first() else { return Vec::new() };
    parse(&mut blocks);
    // The first exercise may have no heading.
    let calls = |name: &str| {
        let mut statements = blocks[..*first].iter().filter(|block| !block.is_definition());
        statements.any(|block| block.uses.iter().any(|own| own == name))
    };
    if label == "#2" && (calls("input") || calls("print")) {
        starts.insert(0, (0, "#1".into()));
    } else if calls("input") {
        starts.insert(0, (0, String::new()));
    }
    let mut parts: Vec<Range<usize>> = starts.windows(2).map(|pair| pair[0].0..pair[1].0).collect();
    open_the_main_program(&mut blocks, &parts);
    parts.push(parts.last().map_or(starts[0].0, |last| last.end)..blocks.len());
    let foot = foot(&blocks, &parts);
    // With no other code under it, the last heading is that of the foot.
    let has_code = |last: &&mut Range<usize>| blocks[last.start..foot].iter().any(Block::is_code);
    if let Some(last) = parts.last_mut().filter(has_code) {
        last.end = foot;
    }

    let labelled = parts.iter().zip(starts);
    labelled
        .filter(|(part, _)| blocks[(*part).clone()].iter().any(Block::is_code))
        .map(|(part, (_, label))| Piece { label, text: program(&blocks, part, &parts, foot) })
        .collect()
}

/// One part, with its call and all else that it needs.
fn program(blocks: &[Block], part: &Range<usize>, parts: &[Range<usize>], foot: usize) -> String {
    let mut kept: Vec<usize> = part.clone().collect();
    let is_called = only_defines(&blocks[part.clone()]);
    let calls = if is_called { calls_of(blocks, part, parts, foot) } else { Vec::new() };
    let start = start_of(&blocks[part.clone()]).filter(|_| is_called && calls.is_empty());
    kept.extend(calls);
    // What is called from the foot of the file may use all that stands above that.
    let above = &blocks[..if is_called { foot } else { part.start }];
    let is_set_here =
        |name: &&String, at: usize| kept.iter().any(|&own| own < at && blocks[own].defines(name));
    let wanted = kept
        .iter()
        .flat_map(|&at| blocks[at].uses.iter().filter(move |name| !is_set_here(name, at)));
    let found = needed(above, wanted.collect()).into_iter();
    kept.extend(found.filter(|&at| is_constant(above, at) || blocks[at].kind == "broken"));
    kept.extend((0..above.len()).filter(|&at| blocks[at].kind == "import"));
    let text = only(blocks, |at| kept.contains(&at));
    format!("{}\n{}", text.trim_end(), start.map_or(String::new(), |name| format!("{name}()\n")))
}

/// A `main` or a guard that calls several of the `earlier` parts is the foot of the file.
fn open_the_main_program(blocks: &mut Vec<Block>, earlier: &[Range<usize>]) {
    let is_main = |block: &Block| {
        let is_a_start = block.kind == "function" && block.parameters.is_empty()
            || block.bare.starts_with("if __name__");
        let called = earlier.iter().filter(|part| {
            let part = &blocks[(*part).clone()];
            only_defines(part) && uses_any(block, part)
        });
        is_a_start && called.count() > 1
    };
    let last = earlier.last().map_or(0, |part| part.end);
    // The first code under the last heading is that exercise's own.
    let mut code = (last..blocks.len()).filter(|&at| blocks[at].is_code()).skip(1);
    if let Some(at) = code.find(|&at| is_main(&blocks[at])) {
        let body = blocks[at].body();
        blocks.splice(at..=at, body);
    }
}

fn only_defines(part: &[Block]) -> bool {
    let is_silent = |block: &Block| block.kind == "value" && block.uses.is_empty();
    part.iter().any(|block| block.kind == "function")
        && part.iter().all(|block| !block.is_code() || block.is_definition() || is_silent(block))
}

fn uses_any(block: &Block, part: &[Block]) -> bool {
    block.uses.iter().any(|name| part.iter().any(|own| own.kind == "function" && own.defines(name)))
}

/// Where the last part ends, and the calls of the parts that only define a function begin.
fn foot(blocks: &[Block], parts: &[Range<usize>]) -> usize {
    let Some((last, others)) = parts.split_last() else { return blocks.len() };
    let waiting: Vec<&[Block]> =
        others.iter().map(|part| &blocks[part.clone()]).filter(|part| only_defines(part)).collect();
    // A last exercise may use an earlier one's function, but it does not use several.
    let called = waiting
        .iter()
        .filter(|part| blocks[last.clone()].iter().any(|block| uses_any(block, part)))
        .count();
    let is_of_the_foot = |&at: &usize| {
        let block = &blocks[at];
        at > last.start
            && (block.is_code()
                && !only_defines(&blocks[last.start..=at])
                && only_defines(&blocks[last.start..at])
                || waiting.iter().filter(|part| uses_any(block, part)).count() == called
                || !block.is_definition() && waiting.iter().any(|part| uses_any(block, part)))
    };
    last.clone()
        .find(is_of_the_foot)
        .filter(|_| called > 1 || called == 1 && others.len() == 1)
        .unwrap_or(last.end)
}

/// The statements at the foot that call this part alone, with those that read their arguments and
/// those that show their results.
fn calls_of(
    blocks: &[Block],
    part: &Range<usize>,
    parts: &[Range<usize>],
    foot: usize,
) -> Vec<usize> {
    let is_anothers = |block: &Block| {
        parts.iter().any(|other| other != part && uses_any(block, &blocks[other.clone()]))
    };
    let mut calls: Vec<usize> = Vec::new();
    for (at, block) in blocks
        .iter()
        .enumerate()
        .skip(foot)
        .filter(|(_, block)| !block.is_definition() && !is_anothers(block))
    {
        let sources = needed(&blocks[..at], block.uses.iter().collect());
        let shows_a_result = sources
            .iter()
            .any(|own| calls.contains(own) && uses_any(&blocks[*own], &blocks[part.clone()]));
        if uses_any(block, &blocks[part.clone()]) || shows_a_result {
            calls.extend(sources.into_iter().filter(|&own| own >= foot).chain([at]));
        }
    }
    calls
}

/// The last function of a part that takes nothing, and that no other of them calls.
fn start_of(part: &[Block]) -> Option<&String> {
    let starts =
        part.iter().filter(|block| block.kind == "function" && block.parameters.is_empty());
    starts
        .flat_map(|block| &block.defines)
        .rfind(|name| !part.iter().any(|block| block.uses.contains(name) && !block.defines(name)))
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
    // `#3Pedir` is a heading, and `# 3 valores` and `#2do paso` are not.
    let is_glued = block
        .text
        .split(|c: char| c.is_ascii_digit())
        .nth(rest.len() - after.len())
        .is_some_and(|word| word.trim_start_matches(' ').starts_with(char::is_uppercase));
    let is_set_off = is_glued || !after.trim_start().starts_with(char::is_alphanumeric);
    let is_heading = if is_worded { names(before).all(is_known) } else { is_set_off };
    (block.bare.trim_start().starts_with(['#', '"', '\'']) && is_heading).then_some(Heading {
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
        let [first, second] = [0, 1].map(|at| statements(&pieces[at]));
        assert!(first.starts_with("import math\ndef leer") && first.contains("otro paso"));
        assert!(second.starts_with("import math\nIVA = 21\n#---") && second.contains("(IVA)"));
        assert_eq!(pieces[2].text.lines().count(), sheet.lines().count());
    }

    #[test]
    fn a_main_function_or_a_guard_gives_each_part_its_call() {
        for start in ["def main():", "if __name__ == '__main__':"] {
            let sheet = format!(
                "# 1)\ndef a(n):\n  return n\n# 2)\ndef b(n):\n  print(n)\n# 3)\ndef c():\n  print(3)\n\
                 {start}\n  n = input()\n  r = a(n)\n  print(r)\n  n = 2\n  b(n)\n  c()\n"
            );
            let programs: Vec<String> = cut(&sheet).iter().map(statements).collect();
            assert!(
                programs[0].ends_with("return n\nn = input()\nr = a(n)\nprint(r)"),
                "{programs:?}"
            );
            assert!(programs[1].ends_with("print(n)\nn = 2\nb(n)"), "{programs:?}");
            assert!(programs[2].ends_with("print(3)\nc()"), "{programs:?}");
        }
    }

    #[test]
    fn a_heading_may_be_indented_and_the_first_may_be_missing() {
        let pieces = cut("print(1)\n# 2)\nif 2:\n    print(2)\n    # Ejercicio 3\nprint(3)\n");
        let labels: Vec<&str> = pieces.iter().map(|piece| &*piece.label).collect();
        assert_eq!(labels, ["#1", "#2", "#3"]);
    }

    fn statements(piece: &Piece) -> String {
        piece.text.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }
}
