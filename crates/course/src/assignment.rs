//! What a class is asked to hand in at once.

use crate::Exercise;

/// One exercise, or a sheet of several.
#[derive(Debug, Clone)]
pub struct Assignment {
    /// One of the ten, or a file as it was named.
    pub name: String,
    /// The heading of its handout.
    pub title: String,
    /// Instructions for the whole sheet.
    pub task: Option<String>,
    /// The highest mark.
    pub scale: f64,
    /// Its exercises, in order. There is at least one.
    pub parts: Vec<Part>,
    /// Whether it comes from an assignment file, whose exercises are numbered.
    pub is_sheet: bool,
}

/// An exercise within an assignment.
#[derive(Debug, Clone)]
pub struct Part {
    /// The exercise, with the weights that the assignment gives its checks.
    pub exercise: Exercise,
    /// Its share of the mark.
    pub weight: f64,
    /// Its entry in the assignment file, from which the students' copy is made.
    pub(crate) entry: toml::Table,
}

pub(crate) const DEFAULT_SCALE: f64 = 10.0;

impl From<Exercise> for Assignment {
    fn from(exercise: Exercise) -> Assignment {
        Assignment {
            name: exercise.name.clone(),
            title: exercise.title.clone(),
            task: None,
            scale: DEFAULT_SCALE,
            parts: vec![Part { exercise, weight: 1.0, entry: toml::Table::new() }],
            is_sheet: false,
        }
    }
}

impl Assignment {
    /// Its exercises, in order.
    pub fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.parts.iter().map(|part| &part.exercise)
    }

    /// An exercise's title, after its number if it has one.
    pub fn heading(&self, at: usize) -> String {
        let title = &self.parts[at].exercise.title;
        if self.is_sheet { format!("{}. {title}", at + 1) } else { title.clone() }
    }

    /// The id of an exercise's check within the whole assignment, such as `2.numerals`.
    pub fn id(&self, at: usize, check: &str) -> String {
        if self.is_sheet { format!("{}.{check}", at + 1) } else { check.into() }
    }

    /// The points of the whole mark that an exercise is worth.
    pub fn points(&self, at: usize) -> f64 {
        self.scale * self.parts[at].weight / self.parts.iter().map(|part| part.weight).sum::<f64>()
    }

    /// The same for each exercise, in hundredths that add up to the scale.
    pub fn stated_points(&self) -> Vec<f64> {
        let up_to = |end: usize| (100.0 * (0..end).map(|at| self.points(at)).sum::<f64>()).round();
        (0..self.parts.len()).map(|at| (up_to(at + 1) - up_to(at)) / 100.0).collect()
    }

    /// What a corrections sheet calls the whole, or one of its exercises.
    pub fn lasting_name(&self, exercise: Option<usize>) -> &str {
        match exercise {
            None if self.is_sheet => &self.title,
            _ => self.parts[exercise.unwrap_or(0)].exercise.lasting_name(),
        }
    }
}
