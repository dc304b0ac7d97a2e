//! The gradebook against a plain model of its rules, on seeded sequences of all that can happen.

use std::fs;

use aula_core::random::Rng;
use tempfile::TempDir;

use crate::reviewer::{
    GAME, RIGHT, Server, UNCLEAR, WRONG, course, grade, hand_in, write_exercise,
};
use crate::support::students;

const STEPS: usize = 40;

#[derive(Clone)]
struct Student {
    name: String,
    program: &'static str,
    /// How often each exercise has been handed in.
    versions: [usize; 2],
}

/// A verdict and points have the version that they were given for.
enum Given {
    Verdict(bool, usize),
    AulasMark,
    Points(f64, usize),
    Adjustment(f64),
    Comment(String),
}

struct Model {
    folder: TempDir,
    students: Vec<Student>,
    given: Vec<(usize, Given)>,
    knows_colours: bool,
    chance: Rng,
}

impl Model {
    fn below(&mut self, count: usize) -> usize {
        self.chance.between(0, count as i64 - 1) as usize
    }

    fn last<T>(&self, student: usize, read: impl Fn(&Given) -> Option<T>) -> Option<T> {
        self.given
            .iter()
            .rev()
            .filter(|(own, _)| *own == student)
            .find_map(|(_, given)| read(given))
    }

    fn mark(&self, at: usize) -> Option<f64> {
        let Student { program, versions, .. } = self.students[at];
        let passes = program == RIGHT || program == UNCLEAR && self.knows_colours;
        let found = if passes { Some(true) } else { (program == WRONG).then_some(false) };
        let first = self.last(at, |given| match *given {
            Given::Verdict(is_right, version) => {
                Some((version == versions[0]).then_some(is_right || passes))
            }
            Given::AulasMark => Some(found),
            _ => None,
        });
        let second = self.last(at, |given| match *given {
            Given::Points(points, version) => Some((version == versions[1]).then_some(points)),
            _ => None,
        });
        let adjustment = self
            .last(at, |own| if let Given::Adjustment(points) = own { Some(*points) } else { None });
        let sum = 5.0 * f64::from(first.unwrap_or(found)?) + second?? + adjustment.unwrap_or(0.0);
        Some(sum.clamp(0.0, 10.0))
    }

    fn hand_in(&mut self, at: usize, exercise: usize) {
        self.students[at].versions[exercise] += 1;
        let Student { name, program, versions } = &self.students[at];
        let text = format!("{}# v{}\n", [*program, GAME][exercise], "i".repeat(versions[exercise]));
        hand_in(
            &self.folder,
            &format!("{name}_{}", at + 1),
            &format!("ej{}.py", exercise + 1),
            &text,
        );
    }

    fn add_a_student(&mut self) {
        let (at, program) = (self.students.len(), [RIGHT, UNCLEAR, WRONG][self.below(3)]);
        self.students.push(Student {
            name: format!("P{}", char::from(b'a' + at as u8)),
            program,
            versions: [0; 2],
        });
        (0..2).for_each(|exercise| self.hand_in(at, exercise));
    }

    /// Each decision has a server of its own, which is killed as soon as it has replied.
    fn decide(&mut self, at: usize, step: usize) {
        let (server, Student { name, versions, .. }) =
            (Server::start(&self.folder), self.students[at].clone());
        let (number, is_right) = ((step + 1) as f64 / 10.0, self.below(2) == 0);
        let (page, fields, given) = match (self.below(5), server.question(&name, 1)) {
            (0 | 1, Some(page)) if page.text.contains("value=\"aula\"") => {
                (page, "say=aula".into(), Given::AulasMark)
            }
            (0 | 1, Some(page)) => (
                page,
                format!("say={}", if is_right { "right" } else { "wrong" }),
                Given::Verdict(is_right, versions[0]),
            ),
            (2, _) => {
                (server.student(&name), format!("adjustment=-{number}"), Given::Adjustment(-number))
            }
            (3, _) => (
                server.student(&name),
                format!("comment=n{step}"),
                Given::Comment(format!("n{step}")),
            ),
            _ => (
                server.question(&name, 2).unwrap(),
                format!("say=save&points={number}"),
                Given::Points(number, versions[1]),
            ),
        };
        server.send(&page, &fields).has("Guardado");
        self.given.push((at, given));
    }

    fn change(&mut self, at: usize) {
        match self.below(5) {
            0 => self.add_a_student(),
            1 => {
                self.students[at].program = [RIGHT, UNCLEAR, WRONG][self.below(3)];
                self.hand_in(at, 0);
            }
            2 => self.hand_in(at, 1),
            3 => {
                let place = |name: &str| {
                    self.folder
                        .path()
                        .join(format!("class/{name}_{}_assignsubmission_file", at + 1))
                };
                let (old, new) = (&self.students[at].name, format!("{}z", self.students[at].name));
                fs::rename(place(old), place(&new)).unwrap();
                self.students[at].name = new;
            }
            _ => {
                self.knows_colours ^= true;
                write_exercise(
                    self.folder.path(),
                    &format!("Par {}", self.given.len()),
                    self.knows_colours,
                );
            }
        }
    }

    /// Grades again, and gives how many students have a mark.
    fn check(&self) -> usize {
        grade(&self.folder);
        let found = students(&self.folder.path().join("o"));
        for (at, student) in self.students.iter().enumerate() {
            let row = found.iter().find(|row| row["name"] == *student.name).unwrap();
            let comment = self.last(at, |own| {
                if let Given::Comment(text) = own { Some(text.clone()) } else { None }
            });
            let hundredths = |mark: Option<f64>| mark.map(|mark| (100.0 * mark).round());
            assert_eq!(hundredths(row["mark"].as_f64()), hundredths(self.mark(at)), "{row}");
            assert_eq!(row["comment"].as_str(), comment.as_deref());
        }
        found.iter().filter(|row| row["mark"].is_number()).count()
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn the_marks_are_those_of_a_plain_model() {
    for seed in 1..=2 {
        let mut model = Model {
            folder: course(),
            students: Vec::new(),
            given: Vec::new(),
            knows_colours: false,
            chance: Rng::new(seed),
        };
        (0..2).for_each(|_| model.add_a_student());
        let mut marked = model.check();
        for step in 0..STEPS {
            let at = model.below(model.students.len());
            match model.below(10) {
                0 if model.given.pop().is_some() => {
                    _ = Server::start(&model.folder).undo().has("Deshecho")
                }
                1..=3 => {
                    model.change(at);
                    marked += model.check();
                }
                _ => model.decide(at, step),
            }
        }
        assert!(marked + model.check() > 3, "seed {seed} compared hardly any mark");
    }
}
