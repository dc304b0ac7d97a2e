//! A function that a statement demands, and the student's own, which may be it.

use strum::{IntoStaticStr, VariantNames};

use crate::text;

/// A `[[function]]` of an exercise file. It is also a check.
#[derive(Debug, Clone, PartialEq)]
pub struct Function {
    /// The id of its check.
    pub id: String,
    /// What the statement calls it.
    pub name: Option<String>,
    /// Whether another name is a fault.
    pub is_exact: bool,
    /// The places of the inputs that it takes.
    pub takes: Vec<usize>,
    /// The places of the results that it gives.
    pub gives: Vec<usize>,
    /// If not, it may print them or leave them in a parameter.
    pub must_return: bool,
    /// Whether its lists are sets. That is so where the model's own function is right only with sets.
    pub takes_sets: bool,
}

/// A function in a student's source.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Signature {
    /// As it is written.
    pub name: String,
    /// The class or the module that has it, where a call must name that.
    pub owner: String,
    /// In order.
    pub parameters: Vec<Parameter>,
    /// What it is declared to return. A language without types declares [`Kind::Any`].
    pub returns: Option<Parameter>,
    /// Why a wrong result from it would prove nothing.
    pub hindrance: Option<Hindrance>,
}

/// A parameter, as far as its declaration tells.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Parameter {
    /// As it is written.
    pub name: String,
    /// Its declaration, without the name.
    pub declared: String,
    /// The type of its items.
    pub kind: Kind,
    /// 0 for one value, 1 for a list and 2 for a matrix, if that is known.
    pub depth: Option<usize>,
    /// Whether the caller sees a single value that is assigned to it.
    pub is_reference: bool,
    /// Whether it is an array that does not know its length, and that cannot be returned.
    pub is_bare: bool,
    /// Whether it has a default.
    pub is_optional: bool,
}

/// The type of a value.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is its own description")]
pub enum Kind {
    #[default]
    Any,
    Whole,
    Decimal,
    Text,
    Letter,
    Flag,
    /// One that aula cannot make, such as a struct.
    Other,
}

/// Why a function could not be judged.
#[derive(Debug, Clone, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Hindrance {
    /// It takes other parameters than the statement's, or a type that aula cannot make.
    OtherParameters,
    /// It is right only with its parameters in another order, or with its answers swapped.
    OtherOrder,
    /// It asks for input.
    ReadsKeyboard,
    /// It uses this variable of the main program.
    Global(String),
    /// It is inside another function, or a class.
    Nested,
    /// It is right, but leaves in a parameter what it should return.
    LeftInParameter,
    /// It gives back a text that it took, with no words around it.
    BareInput,
    /// It gives this, which is not of the result's type.
    OtherType(String),
    /// The code that calls it failed.
    OurCall,
}

impl Function {
    /// Whether a student's function has its name, whatever its case and underscores.
    pub fn is_named(&self, signature: &Signature) -> bool {
        self.name.as_deref().is_some_and(|name| tight(name) == tight(&signature.name))
    }
}

/// A name without its capitals, accents and underscores.
pub(crate) fn tight(name: &str) -> String {
    text::plain(name).replace('ñ', "n").replace(['_', ' '], "")
}
