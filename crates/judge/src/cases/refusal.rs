//! Why a model will not do, and what to warn its author of.

use crate::program::Line;
use crate::prove::fault::Fault;

/// Why an exercise cannot be marked from its model.
#[derive(Debug, Clone, PartialEq)]
pub struct Refusal {
    /// What is wrong.
    pub flaw: Flaw,
    /// The run of the model that shows it.
    pub dialogue: Vec<Line>,
}

/// What is wrong with a model, or with a generator.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Flaw {
    /// It crashes, hangs or floods. With no fault, this machine could not follow it.
    Breaks(Option<Fault>),
    /// It ends before it has read the declared inputs.
    ReadsFewer,
    /// It asks for more than them.
    ReadsMore,
    /// It says something else on a second run.
    Unrepeatable,
    /// It never gives this `answer`.
    NeverAnswers { answer: String },
    /// It never shows the result of this `name`.
    NeverShows { name: String },
    /// Its prompts name the inputs in another order than the file's.
    OtherOrder,
    /// It would fail its own exercise, and so would every right program.
    Fails(Fault),
    /// It shows each of two results under the other's name.
    SwappedLabels,
    /// It shows these changing `values`, which are more than the file declares.
    ShowsMore { values: Vec<String> },
    /// It is a menu whose options read different inputs, which `[[reads]]` cannot describe.
    IsAMenu,
    /// Its own function fails the check that the file demands of it.
    FailsItsFunction(Fault),
    /// A generator asks for input, or prints no case.
    MakesNoCase,
}

/// What an instructor should know of an exercise that can be marked.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Warning {
    /// The model shows the result of this `name` again and again, and only the last is checked.
    ShownAgain { name: String },
    /// Data that are drawn by chance seldom call for this `answer`.
    SeldomDue { answer: String },
    /// The model compares with these `numbers`, and no case of the generator comes to them.
    NeverMet { numbers: Vec<f64> },
}
