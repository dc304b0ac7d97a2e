//! Whether an error of a C or C++ compiler would be one on the student's machine too.

use aula_judge::Crash;

use super::source::{code, defines, included};
use crate::code::{is_misspelling, names};
use crate::compiler::{has_any, line_of, message};
use crate::{Obstacle, Project};

/// Errors with any compiler, in gcc's words and in clang's.
const MISTAKES: &str = "expected|missing terminating|unterminated|without a previous|lvalue required|\
    not within|too few arguments|too many arguments|no match for|invalid operands|incompatible type|\
    read-only|with array type|subscripted value|invalid types|jump to case|duplicate case|called object|\
    cannot be used as a function|function-definition is not allowed|redeclaration|redefinition|\
    conflicting|redeclared|void value not ignored|empty character|invalid suffix|not an integer|\
    does not reduce|invalid preprocessing|array size missing|request for member|invalid type argument|\
    invalid array assignment|is not assignable|stray ‘#|stray ‘\\’|stray ‘@";

const UNKNOWN_NAME: &str = "undeclared|not declared|does not name a type|unknown type name|undefined reference|\
    has no member|not a member";

const CLASH: &str = "redeclared as different|conflicting types|conflicting declaration|ambiguous|ambiguating|\
    redefinition of|follows non-static|conflicts with";

/// Standard names that beginners misspell, or use without their header or namespace.
const USUAL_NAMES: &str = "printf scanf cout cin endl string return while float double char include main \
    strlen strcpy strcmp getchar system srand sqrt else switch case break using namespace";

const STANDARD_HEADERS: &str = "stdio stdlib string math time ctype stdbool limits float locale iostream iomanip \
    cstdio cstdlib cstring cmath ctime cctype vector algorithm h";

/// What MinGW's and Borland's standard headers declare beyond the standard, and we do not.
const EXTRA_NAMES: &str = "lltoa ulltoa strset strnset memicmp fcloseall fgetchar fputchar cgets cscanf \
    ungetch errno_t rsize_t min max randomize random delay sleep clrscr gotoxy getch getche kbhit putch \
    flushall fpurge byte boolean";

/// What comes of a program that failed to build in every way, with these outputs.
pub(super) fn obstacle(outputs: &[String], project: &Project) -> Obstacle {
    let is_the_machines =
        |output: &&String| has_any(output, "No space left|cannot execute|Cannot allocate");
    // An old compiler refuses the newer standards, which says nothing about the program.
    let tried = outputs
        .iter()
        .filter(|output| !is_the_machines(output))
        .filter_map(|output| Some((first_error(output)?, output)));
    let tried = tried
        .filter(|(line, _)| !line.contains("unrecognized command"))
        .map(|(line, output)| (message(line), output));
    // The attempt that got furthest was the nearest to the student's own compiler.
    let reach = |error: &Crash| {
        error
            .place
            .as_ref()
            .map_or(u32::MAX * u32::from(error.message.contains("undefined")), |(_, line)| *line)
    };
    match tried.rev().max_by_key(|(error, _)| reach(error)) {
        None => Obstacle::System(outputs[0].lines().next().unwrap_or("gcc").into()),
        Some((error, _)) if has_any(&error.message, "No such file|file not found") => {
            Obstacle::MissingLibrary(error.message.split(':').next().unwrap_or_default().into())
        }
        Some((error, output)) if is_theirs(&error, output, project) => {
            Obstacle::DoesNotCompile(vec![error])
        }
        Some((error, _)) => Obstacle::MayWorkElsewhere(error),
    }
}

/// A name that the student declares, and that a header of this system or of ours declares too.
pub(super) fn clashing_name(output: &str) -> Option<String> {
    let line = first_error(output).filter(|line| has_any(line, CLASH))?;
    let mut notes = output
        .lines()
        .skip_while(|other| *other != line)
        .skip(1)
        .take_while(|other| !other.contains("error: "));
    let is_foreign = !line.starts_with("src")
        || notes.any(|note| note.contains("note: ") && !note.starts_with("src"));
    // The name may be quoted with its type, as in ‘int index’ or ‘void clrscr()’.
    let declared = quoted(line)?.split(['(', '[']).next()?;
    names(declared).last().filter(|_| is_foreign).map(String::from)
}

fn first_error(output: &str) -> Option<&str> {
    output.lines().find(|line| has_any(line, "error: |undefined reference|multiple definition"))
}

fn quoted(message: &str) -> Option<&str> {
    message.split(['‘', '’', '\'', '`']).nth(1)
}

fn is_theirs(error: &Crash, output: &str, project: &Project) -> bool {
    let codes: Vec<_> = project.sources.iter().map(code).collect();
    let line = line_of(error, &project.sources).unwrap_or_default();
    let is_reserved = |name: &str| name.starts_with('_') || name.ends_with("_s");
    if !has_any(&error.message, UNKNOWN_NAME) {
        let mut notes = output
            .lines()
            .skip_while(|line| !line.contains("error: "))
            .skip(1)
            .take_while(|line| !line.contains("error: "));
        let involves_ours =
            notes.any(|note| note.starts_with("include") || note.starts_with("./include"));
        let is_clear =
            !involves_ours && clashing_name(output).is_none() && !names(line).any(is_reserved);
        return error.place.is_some() && has_any(&error.message, MISTAKES) && is_clear;
    }

    let about = error.message.split_once("member named").map_or(&*error.message, |(_, name)| name);
    let name = quoted(about).and_then(|quoted| names(quoted).next()).unwrap_or_default();
    if is_reserved(name) || names(EXTRA_NAMES).any(|extra| extra == name) || name == "WinMain" {
        return false;
    }
    let mut headers =
        codes.iter().flat_map(|code| code.lines().filter_map(included)).flat_map(names);
    let is_standard = headers
        .all(|header| names(STANDARD_HEADERS).any(|known| known == header) || header == "conio");
    let is_called = codes.iter().any(|code| code.calls(name).next().is_some());
    // Windows's own names have capitals, and so a plain variable is never one of them.
    let is_variable = !is_called
        && has_any(&error.message, "undeclared|not declared")
        && (is_standard || !name.contains(char::is_uppercase));
    is_variable
        || names(USUAL_NAMES).any(|usual| usual == name)
        || is_misspelling(name, names(USUAL_NAMES))
        || is_standard && is_misspelling(name, codes.iter().flat_map(|code| code.names()))
        || is_standard && codes.iter().any(|code| defines(code, name))
}
