//! Tells a result from what surrounds it. Easy cases show what never changes, which is prompt,
//! and where the input is echoed. In any other reply, the values left over are the result.

use std::collections::BTreeMap;

use super::text::{lines, mentions, words};

/// Cuts the values out of a line: numbers, say, or Roman numerals.
pub(crate) type Values = fn(&str) -> Vec<String>;

pub(crate) struct Frame {
    values: Values,
    /// What every reply ends in, which may follow the result with no space between.
    ending: String,
    usual: BTreeMap<String, UsualLine>,
}

/// What all the lines of one shape have in common.
struct UsualLine {
    fixed: Vec<String>,
    /// How often each input is echoed.
    echoes: Vec<usize>,
}

/// A value that changed, and whether it stood in a line that the easy cases had too.
#[derive(Debug, Clone)]
pub(crate) struct Change {
    pub(crate) value: String,
    pub(crate) is_in_usual_line: bool,
}

impl Frame {
    /// Learns from some runs, each with its inputs and its reply.
    pub(crate) fn learn(runs: &[(Vec<String>, String)], values: Values) -> Frame {
        let mut frame = Frame { values, ending: common_ending(runs), usual: BTreeMap::new() };
        for (inputs, reply) in runs {
            for line in lines(&frame.split_off_ending(reply)) {
                let found = values(line);
                let count = |input: &String| found.iter().filter(|value| *value == input).count();
                let echoes: Vec<usize> = inputs.iter().map(count).collect();
                let first = || UsualLine { fixed: found.clone(), echoes: echoes.clone() };
                let usual = frame.usual.entry(frame.shape(line)).or_insert_with(first);
                let mut unclaimed = found.clone();
                usual.fixed.retain(|value| remove(&mut unclaimed, value));
                usual
                    .echoes
                    .iter_mut()
                    .zip(&echoes)
                    .for_each(|(least, now)| *least = *now.min(least));
            }
        }
        frame
    }

    /// The values of a reply that are neither fixed nor an echo.
    pub(crate) fn changes(&self, inputs: &[String], reply: &str) -> Vec<Change> {
        let mut changes = Vec::new();
        for line in lines(&self.split_off_ending(reply)) {
            let mut found = (self.values)(line);
            let usual = self.usual.get(&self.shape(line));
            if let Some(UsualLine { fixed, echoes }) = usual {
                let echoed =
                    inputs.iter().zip(echoes).flat_map(|(input, &count)| vec![input; count]);
                for value in fixed.iter().chain(echoed) {
                    remove(&mut found, value);
                }
            }
            let is_in_usual_line = usual.is_some();
            changes.extend(found.into_iter().map(|value| Change { value, is_in_usual_line }));
        }
        changes
    }

    /// The lines of a reply that no easy case had, such as a refusal.
    pub(crate) fn unusual(&self, reply: &str) -> String {
        let reply = self.split_off_ending(reply);
        let is_new = |line: &&str| {
            words(line).next().is_some() && !self.usual.contains_key(&self.shape(line))
        };
        lines(&reply).filter(is_new).collect::<Vec<_>>().join("\n")
    }

    /// Whether a reply has the `expected` value, whole or a symbol at a time.
    pub(crate) fn shows(&self, inputs: &[String], reply: &str, expected: &str) -> bool {
        // "El número debe ser mayor que 0" does not convert 0.
        let is_refusal = mentions(&self.unusual(reply), REFUSAL);
        let mut changes = self.changes(inputs, reply);
        changes.retain(|change| change.is_in_usual_line || !is_refusal);
        let joined: String = changes.iter().map(|change| change.value.as_str()).collect();
        joined == expected || changes.iter().any(|change| change.value == expected)
    }

    fn shape(&self, line: &str) -> String {
        words(line).filter(|word| (self.values)(word).is_empty()).collect::<Vec<_>>().join(" ")
    }

    fn split_off_ending(&self, reply: &str) -> String {
        match reply.strip_suffix(&self.ending) {
            Some(start) => format!("{start}\n{}", self.ending),
            None => reply.to_string(),
        }
    }
}

const REFUSAL: &str = "debe* must invalid* valid* error incorrect* mayor positiv* rango range";

fn common_ending(runs: &[(Vec<String>, String)]) -> String {
    let mut ending = runs.first().map_or("", |(_, reply)| reply);
    for (_, reply) in runs {
        let shared = ending.chars().rev().zip(reply.chars().rev()).take_while(|(a, b)| a == b);
        ending = &ending[ending.len() - shared.map(|(c, _)| c.len_utf8()).sum::<usize>()..];
    }
    // Only a letter or a digit can run into a result.
    let is_whole_reply = runs.iter().any(|(_, reply)| reply == ending);
    if ending.starts_with(char::is_alphanumeric) && !is_whole_reply {
        ending.into()
    } else {
        String::new()
    }
}

/// Removes one copy of a value, and tells whether there was one.
fn remove(values: &mut Vec<String>, value: &String) -> bool {
    values.iter().position(|other| other == value).map(|at| values.remove(at)).is_some()
}
