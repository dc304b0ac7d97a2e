//! The short-answer questions in Moodle's GIFT format, with a category for each kind.

use std::collections::BTreeMap;

use super::question::{Kind, Question, Task};

/// For each category, each question's answers by its text, so that none comes twice.
#[derive(Default)]
pub(super) struct Bank(BTreeMap<(&'static str, &'static str), BTreeMap<String, String>>);

impl Bank {
    pub(super) fn add(&mut self, kinds: &[(&'static str, Kind)], questions: &[Question]) {
        for ((exercise, kind), question) in kinds.iter().zip(questions) {
            if let Task::Answer(answers) = &question.task {
                let answers: Vec<String> =
                    answers.iter().map(|answer| format!("={}", escaped(answer))).collect();
                let category = self.0.entry((exercise, kind.name)).or_default();
                category.insert(escaped(&question.text), answers.join(" "));
            }
        }
    }

    pub(super) fn file(&self) -> String {
        let mut file = String::new();
        for ((exercise, kind), questions) in &self.0 {
            file += &format!("$CATEGORY: aula/{exercise}/{kind}\n\n");
            for (number, (text, answers)) in (1..).zip(questions) {
                file += &format!("::{kind} {number}::{text} {{{answers}}}\n\n");
            }
        }
        file
    }
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        escaped.extend(r"\#=~{}:".contains(c).then_some('\\'));
        escaped.push(c);
    }
    escaped
}
