//! Finds a student's functions, and calls them with the rest of the program left out.

use aula_judge::own::function::{Call, Hindrance, Parameter, Signature};

use super::outline::{Block, blocks, is_constant, needed, only, parse};
use crate::Source;

fn outline(text: &str) -> Vec<Block> {
    let mut blocks = blocks(text);
    parse(&mut blocks);
    blocks
}

/// Whether a block holds a variable: one that is set twice, filled, or read from the keyboard.
fn is_variable(blocks: &[Block], at: usize) -> bool {
    let changes = |name: &String| {
        blocks.iter().filter(|own| own.defines(name)).count() > 1
            || blocks.iter().any(|own| own.changes.contains(name))
    };
    !is_constant(blocks, at)
        || !blocks[at].is_definition() && blocks[at].defines.iter().any(changes)
}

pub(super) fn signatures(text: &str) -> Vec<Signature> {
    let blocks = outline(text);
    let mut found = Vec::new();
    for (at, block) in blocks.iter().enumerate() {
        let nested = |name: &String| Signature {
            name: name.clone(),
            hindrance: Some(Hindrance::Nested),
            ..Signature::default()
        };
        found.extend(block.holds.iter().map(nested));
        let Some(name) = block.defines.first().filter(|name| *name != "main") else { continue };
        if !["function", "broken"].contains(&&*block.kind)
            || blocks[at + 1..].iter().any(|later| later.kind == "function" && later.defines(name))
        {
            continue;
        }
        let reached = needed(&blocks, block.uses.iter().collect());
        let is_read = |name: &&String| {
            reached.iter().chain([&at]).any(|&own| blocks[own].uses.contains(name))
        };
        let variables =
            reached.iter().filter(|&&own| is_variable(&blocks, own) && !blocks[own].defines(name));
        let parameter = |name: &String| Parameter {
            name: name.trim_end_matches('=').into(),
            is_optional: name.ends_with('='),
            ..Parameter::default()
        };
        found.push(Signature {
            name: name.clone(),
            parameters: block.parameters.iter().map(parameter).collect(),
            returns: Some(Parameter::default()),
            hindrance: variables
                .flat_map(|&own| &blocks[own].defines)
                .find(is_read)
                .cloned()
                .map(Hindrance::Global),
            ..Signature::default()
        });
    }
    found
}

/// Only definitions, imports and the constants that they use are kept, each on its own lines.
pub(super) fn with_calls(sources: &[Source], calls: &[Call]) -> Vec<Source> {
    let kept = |source: &Source| {
        let blocks = outline(&source.text);
        let wanted =
            blocks.iter().filter(|block| block.is_definition()).flat_map(|block| &block.uses);
        let constants = needed(&blocks, wanted.collect());
        let is_kept = |at: usize| {
            blocks[at].is_definition()
                || blocks[at].kind == "broken"
                || constants.contains(&at) && is_constant(&blocks, at)
        };
        Source { name: source.name.clone(), text: only(&blocks, is_kept) }
    };
    let mut sources: Vec<Source> = sources.iter().map(kept).collect();
    let entry = |call: &Call| {
        let is_set = if call.takes_sets { "True" } else { "False" };
        let types =
            call.arguments.iter().map(|(kind, depth)| format!("('{kind:?}', {depth}, {is_set}),"));
        let module = Some(&call.signature.owner).filter(|owner| !owner.is_empty());
        let module = module.map_or(String::new(), |owner| format!("__import__({owner:?})."));
        format!("({module}{}, [{}]),", call.signature.name, types.collect::<String>())
    };
    sources[0].text += &format!(
        "import aula_call\naula_call.serve({})\n",
        calls.iter().map(entry).collect::<String>()
    );
    sources.push(Source {
        name: "aula_call.py".into(),
        text: include_str!("../../../shims/call.py").into(),
    });
    sources
}
