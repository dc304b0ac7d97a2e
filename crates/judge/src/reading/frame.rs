//! Tells a result from what surrounds it. Easy cases show what never changes, which is prompt,
//! and where the input is echoed. In any other reply, the values left over are the result.

use std::collections::BTreeMap;

use super::text::{lines, mentions};
use super::values::{Kind, Place, Value, values, wording};
use super::vocabulary::everyday;

/// One run: what was typed, and the reply.
pub(crate) type Sample = (Vec<String>, String);

pub(crate) struct Frame {
    kind: Kind,
    /// What every reply ends in, which may follow the result with no space between.
    ending: String,
    usual: BTreeMap<String, UsualLine>,
}

/// What all the lines of one wording have in common.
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
    pub(crate) fn learn(samples: &[Sample], kind: Kind) -> Frame {
        let mut frame = Frame { kind, ending: common_ending(samples), usual: BTreeMap::new() };
        for (inputs, reply) in samples {
            for line in lines(&frame.split_off_ending(reply)) {
                let mut found = frame.texts(line);
                let count = |input: &String| found.iter().filter(|value| *value == input).count();
                let echoes: Vec<usize> = inputs.iter().map(count).collect();
                let first = || UsualLine { fixed: found.clone(), echoes: echoes.clone() };
                let usual = frame.usual.entry(wording(line, kind)).or_insert_with(first);
                usual.fixed.retain(|value| remove(&mut found, value));
                for (least, now) in usual.echoes.iter_mut().zip(echoes) {
                    *least = now.min(*least);
                }
            }
        }
        frame
    }

    /// The values of a reply that are neither fixed nor an echo.
    pub(crate) fn changes(&self, inputs: &[String], reply: &str) -> Vec<Change> {
        let mut changes = Vec::new();
        for line in lines(&self.split_off_ending(reply)) {
            let mut found = self.texts(line);
            let usual = self.usual.get(&wording(line, self.kind));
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

    /// Those values put together, for a result that is printed a symbol at a time.
    pub(crate) fn joined(&self, inputs: &[String], reply: &str) -> String {
        self.changes(inputs, reply).into_iter().map(|change| change.value).collect()
    }

    /// The lines of a reply that no easy case had, such as a refusal.
    pub(crate) fn unusual(&self, reply: &str) -> String {
        let reply = self.split_off_ending(reply);
        let is_new = |line: &&str| {
            line.contains(char::is_alphabetic)
                && !self.usual.contains_key(&wording(line, self.kind))
        };
        lines(&reply).filter(is_new).collect::<Vec<_>>().join("\n")
    }

    /// Whether a reply has the `expected` value, whole or a symbol at a time.
    pub(crate) fn shows(&self, inputs: &[String], reply: &str, expected: &str) -> bool {
        // "El número debe ser mayor que 0" does not convert 0.
        let is_refusal = mentions(&self.unusual(reply), everyday::REFUSAL);
        let mut changes = self.changes(inputs, reply);
        changes.retain(|change| change.is_in_usual_line || !is_refusal);
        let joined: String = changes.iter().map(|change| change.value.as_str()).collect();
        joined == expected || changes.iter().any(|change| change.value == expected)
    }

    fn texts(&self, line: &str) -> Vec<String> {
        values(line, self.kind).into_iter().map(|value| value.text).collect()
    }

    fn split_off_ending(&self, reply: &str) -> String {
        match reply.strip_suffix(&self.ending) {
            Some(start) => format!("{start}\n{}", self.ending),
            None => reply.to_string(),
        }
    }
}

/// The values of several replies, gathered by place.
pub(crate) struct Columns<'a>(BTreeMap<&'a Place, Column<'a>>);

/// Each reply that has a value in one place, by its number, with that value.
pub(crate) type Column<'a> = Vec<(usize, &'a Value)>;

impl<'a> Columns<'a> {
    pub(crate) fn of(replies: &'a [Vec<Value>]) -> Columns<'a> {
        let mut columns = BTreeMap::<_, Column>::new();
        for (reply, values) in replies.iter().enumerate() {
            for value in values {
                for place in &value.places {
                    columns.entry(place).or_default().push((reply, value));
                }
            }
        }
        Columns(columns)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = (&'a Place, &Column<'a>)> {
        self.0.iter().map(|(place, column)| (*place, column))
    }
}

fn common_ending(samples: &[Sample]) -> String {
    let mut ending = samples.first().map_or("", |(_, reply)| reply);
    for (_, reply) in samples {
        let shared = ending.chars().rev().zip(reply.chars().rev()).take_while(|(a, b)| a == b);
        ending = &ending[ending.len() - shared.map(|(c, _)| c.len_utf8()).sum::<usize>()..];
    }
    // Only a letter or a digit can run into a result.
    let is_whole_reply = samples.iter().any(|(_, reply)| reply == ending);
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
