//! Whether an error of javac would be one on the student's machine too.

use super::source::{classes, code, is_outermost};
use crate::code::{is_misspelling, names};
use crate::compiler::{has_any, line_of, message};
use crate::{Obstacle, Project};

/// Errors in any version of Java.
const MISTAKES: &str = "expected|illegal start|unclosed|reached end of file|not a statement|orphaned|without '|\
    incompatible types|incomparable types|might not have been|already defined|missing return|unreachable statement|\
    bad operand|non-static|cannot be applied|unreported exception|cannot assign a value|array required|\
    cannot be dereferenced|outside switch|outside of loop|duplicate case|integer number too large|\
    empty character literal|illegal escape|return type required|unexpected type|has private access|\
    declaration not allowed|is never thrown|package system does not";

/// Signs of what a later Java may accept.
const NEWER_SYNTAX: &str =
    "->|\"\"\"|record |yield |var |sealed |import module|instanceof| when |, _|super(|case null";

/// Names of Java's own that beginners misspell, or forget to import.
const USUAL_NAMES: &str = "Scanner Random String System Math Integer Double ArrayList println printf nextInt \
    nextLine nextDouble length equals equalsIgnoreCase charAt substring parseInt random";

/// What comes of a compilation that failed with this output.
pub(super) fn obstacle(output: &str, project: &Project) -> Obstacle {
    let mut lines = output.lines().skip_while(|line| !line.contains("error: "));
    let Some(mut error) = lines.next().map(message).filter(|error| error.place.is_some()) else {
        return Obstacle::System(output.lines().next().unwrap_or("javac").into());
    };
    let line = line_of(&error, &project.sources).unwrap_or_default();
    let main = code(project.main());
    let has_no_class = main.calls("main").any(|(name, _)| is_outermost(main.before(&name)));

    let is_theirs = if error.message.starts_with("cannot find symbol") {
        let symbol = lines.find_map(|line| line.trim().strip_prefix("symbol:")).unwrap_or_default();
        let location = lines.next().unwrap_or_default();
        error.message += &format!(": {}", symbol.trim());
        let (kind, name) = (names(symbol).next(), names(symbol).nth(1).unwrap_or_default());
        let is_in_their_class =
            classes(&main).iter().any(|class| location.ends_with(&format!("class {}", class.name)));
        // A class may be in a file that was not handed in, and a method in a later Java.
        is_misspelling(name, names(USUAL_NAMES))
            || kind == Some("class") && names(USUAL_NAMES).any(|usual| usual == name)
            || kind != Some("class") && is_in_their_class && name.starts_with(char::is_lowercase)
    } else {
        has_any(&error.message, MISTAKES) && !has_any(line, NEWER_SYNTAX)
    };
    match is_theirs && !has_no_class {
        true => Obstacle::DoesNotCompile(vec![error]),
        false => Obstacle::MayWorkElsewhere(error),
    }
}
