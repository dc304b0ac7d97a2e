//! A source as its statements at the margin. Python's own parser says what each defines and uses.

use std::io::{Seek, Write};
use std::process::Command;

use crate::Language;
use crate::code::{Code, names};

/// A statement at the margin, with all that is indented under it. A comment there is one too.
#[derive(Default)]
pub(super) struct Block {
    pub(super) text: String,
    pub(super) bare: String,
    /// `function`, `class`, `import`, `value`, `broken` or `other`.
    pub(super) kind: String,
    pub(super) defines: Vec<String>,
    /// The names outside every function that it reads, and those that it fills or sets again.
    pub(super) uses: Vec<String>,
    pub(super) changes: Vec<String>,
    /// The functions that are defined inside it.
    pub(super) holds: Vec<String>,
    /// One that has a default ends in `=`.
    pub(super) parameters: Vec<String>,
}

impl Block {
    pub(super) fn is_code(&self) -> bool {
        names(&self.bare).next().is_some()
    }

    pub(super) fn is_definition(&self) -> bool {
        ["function", "class", "import"].contains(&&*self.kind)
    }

    pub(super) fn defines(&self, name: &str) -> bool {
        self.defines.iter().any(|own| own == name)
    }

    /// The statements under its first line, moved to the margin.
    pub(super) fn body(&self) -> Vec<Block> {
        let first = self.bare.lines().skip(1).find(|line| names(line).next().is_some());
        let indent = first.map_or("", |line| &line[..line.len() - line.trim_start().len()]);
        let lines = self.text.lines().skip(1).map(|line| line.strip_prefix(indent).unwrap_or(line));
        let mut body = blocks(&lines.fold("\n".into(), |text: String, line| text + line + "\n"));
        parse(&mut body);
        body
    }
}

/// Each block is parsed alone, so that a mistake in one exercise does not hide the others.
pub(super) fn parse(blocks: &mut [Block]) -> Option<()> {
    let texts: Vec<String> = blocks.iter().map(|block| block.text.replace('\0', " ")).collect();
    let mut input = tempfile::tempfile().ok()?;
    input.write_all(texts.join("\0").as_bytes()).and_then(|()| input.rewind()).ok()?;
    let arguments = ["-I", "-S", "-X", "utf8", "-c", include_str!("../../../shims/outline.py")];
    let output =
        Command::new(Language::Python.tool().ok()?).args(arguments).stdin(input).output().ok()?;
    for (block, line) in blocks.iter_mut().zip(String::from_utf8_lossy(&output.stdout).lines()) {
        let mut fields = line.split('\t');
        block.kind = fields.next()?.into();
        let Block { defines, uses, changes, holds, parameters, .. } = block;
        for (list, field) in [defines, uses, changes, holds, parameters].into_iter().zip(fields) {
            list.extend(field.split_whitespace().map(String::from));
        }
    }
    Some(())
}

/// The places of the blocks that define these names, and of those that they need in turn.
pub(super) fn needed<'a>(blocks: &'a [Block], mut wanted: Vec<&'a String>) -> Vec<usize> {
    let mut found = Vec::new();
    while let Some(name) = wanted.pop() {
        let last = blocks.iter().rposition(|block| block.defines(name));
        if let Some(at) = last.filter(|at| !found.contains(at)) {
            found.push(at);
            wanted.extend(&blocks[at].uses);
        }
    }
    found
}

/// Whether a block is a definition, or a value that does not come from the keyboard.
pub(super) fn is_constant(blocks: &[Block], at: usize) -> bool {
    let sources = needed(&blocks[..at], blocks[at].uses.iter().collect());
    let is_steady = |own: usize| {
        let block = &blocks[own];
        (block.is_definition() || block.kind == "value")
            && block.uses.iter().all(|name| name != "input")
    };
    blocks[at].is_definition() || sources.into_iter().chain([at]).all(is_steady)
}

/// The blocks that are kept, each on the lines that it has in the student's file.
pub(super) fn only(blocks: &[Block], is_kept: impl Fn(usize) -> bool) -> String {
    let text = |(at, block): (usize, &Block)| {
        if is_kept(at) { block.text.clone() } else { "\n".repeat(block.text.lines().count()) }
    };
    blocks.iter().enumerate().map(text).collect()
}

pub(super) fn blocks(text: &str) -> Vec<Block> {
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
        // An editor leaves the next heading as indented as the block before it.
        let is_at_margin = depth <= 0
            && (bare.starts_with(|c: char| !c.is_whitespace())
                || bare.trim_start().starts_with('#'));
        let is_decorated = blocks.last().is_some_and(|last| {
            last.bare.trim_end().lines().last().is_some_and(|line| line.starts_with('@'))
        });
        if blocks.is_empty()
            || is_at_margin && !is_decorated && (!goes_on || is_remark && next_code.is_none())
        {
            blocks.push(Block::default());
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
