//! Finds the functions of a source in C, C++ or Java, and the global variables that they use.

use std::ops::Range;

use aula_judge::own::function::{Hindrance, Kind, Parameter, Signature};

use crate::code::{Code, names};

/// Words of a declaration that say nothing of its type.
const MODIFIERS: &str =
    "const static inline extern register final public private protected std java util";
const STATEMENTS: [&str; 6] = ["if", "for", "while", "switch", "catch", "main"];
const LISTS: [&str; 3] = ["vector", "ArrayList", "List"];

/// A function, with the place of its body.
pub(super) struct Defined {
    pub(super) signature: Signature,
    pub(super) body: Range<usize>,
}

/// The functions that stand so many braces deep: 0 in C, and 1 in Java. Deeper ones cannot be called.
pub(super) fn functions(code: &Code, level: usize) -> Vec<Defined> {
    let bare = code.bare();
    let mut words: Vec<&str> = code.names().filter(|name| !STATEMENTS.contains(name)).collect();
    words.sort_unstable();
    words.dedup();
    let defined = |(name, inside): (Range<usize>, Range<usize>)| {
        let start = inside.end + bare[inside.end..].find(['{', ';'])?;
        let between = bare[inside.end + 1..start].trim();
        let before = code.before(&name).rsplit([';', '{', '}']).next()?;
        let returned: Vec<&str> =
            before.lines().filter(|line| !line.trim_start().starts_with(['#', '@'])).collect();
        let returned = returned.join(" ");
        let is_one = bare[start..].starts_with('{')
            && (["", "const", "noexcept"].contains(&between) || between.starts_with("throws"));
        if !is_one || names(&returned).any(|word| word == "new") {
            return None;
        }
        let is_nested = depth(code.before(&name)) != level || returned.trim_end().ends_with("::");
        let parameters =
            split(&bare[inside]).into_iter().filter(|parameter| !["", "void"].contains(parameter));
        let returns = parameter(&format!("{returned} _"), level == 0);
        let signature = Signature {
            name: bare[name].into(),
            owner: String::new(),
            parameters: parameters.map(|declaration| parameter(declaration, level == 0)).collect(),
            returns: Some(returns).filter(|returned| returned.declared != "void"),
            hindrance: is_nested.then_some(Hindrance::Nested),
        };
        Some(Defined { signature, body: start..start + block_length(&bare[start..]) })
    };
    let mut all: Vec<Defined> =
        words.into_iter().flat_map(|name| code.calls(name)).filter_map(defined).collect();
    all.sort_by_key(|function| function.body.start);
    let globals = globals(code, level);
    for at in 0..all.len() {
        let global = reached(&all, at, bare)
            .into_iter()
            .find_map(|called| globals.iter().find(|name| reads(code, called, name)));
        let hindrance = &mut all[at].signature.hindrance;
        *hindrance = hindrance.take().or(global.map(|name| Hindrance::Global(name.to_string())));
    }
    all
}

fn depth(before: &str) -> usize {
    before.matches('{').count().saturating_sub(before.matches('}').count())
}

fn block_length(text: &str) -> usize {
    let mut open = 0;
    let end = text.find(|c| {
        open += i32::from(c == '{') - i32::from(c == '}');
        open == 0
    });
    end.unwrap_or(text.len())
}

/// The parts of a list, whose commas may also stand inside brackets.
fn split(list: &str) -> Vec<&str> {
    let mut open = 0;
    let is_comma = |c: char| {
        open += i32::from("<([{".contains(c)) - i32::from(">)]}".contains(c));
        c == ',' && open == 0
    };
    list.split(is_comma).map(str::trim).collect()
}

fn parameter(text: &str, is_c: bool) -> Parameter {
    let (text, default) = text.split_once('=').unwrap_or((text, ""));
    let head = if is_c { text.split('[').next().unwrap_or_default() } else { text };
    let mut words: Vec<&str> = names(head)
        .filter(|word| !MODIFIERS.split(' ').any(|modifier| modifier == *word))
        .collect();
    let name = words.pop().unwrap_or_default();
    let lists = words.iter().filter(|word| LISTS.contains(word)).count();
    let arrays = text.matches(['[', '*']).count() + text.matches("...").count();
    let kind = match words.last().copied().unwrap_or("int") {
        _ if text.contains('<') && lists == 0 => Kind::Other,
        "int" | "long" | "short" | "unsigned" | "size_t" | "byte" | "Integer" | "Long" => {
            Kind::Whole
        }
        "float" | "double" | "Float" | "Double" => Kind::Decimal,
        "bool" | "_Bool" | "boolean" | "Boolean" => Kind::Flag,
        "string" | "String" => Kind::Text,
        "char" if is_c && arrays > 0 => Kind::Text,
        "char" | "Character" => Kind::Letter,
        _ => Kind::Other,
    };
    let is_c_text = kind == Kind::Text && words.last() == Some(&"char");
    // A pointer may be to an array, or to room for one value.
    let is_pointer = text.matches('*').count() == 1 && arrays == 1 && !is_c_text;
    let tail = if is_c { &text[head.len()..] } else { "" };
    Parameter {
        name: name.into(),
        declared: format!("{}{}{tail}", words.join(" "), "*".repeat(text.matches('*').count())),
        kind,
        depth: (!is_pointer).then_some(lists + arrays - usize::from(is_c_text)),
        is_reference: is_pointer || is_c_text || text.contains('&'),
        is_bare: is_c && arrays > 0,
        is_optional: !default.is_empty(),
    }
}

/// The variables outside every function that some function sets, fills or reads from the keyboard.
fn globals(code: &Code, level: usize) -> Vec<&str> {
    let mut declared: Vec<&str> = code.names().collect();
    declared.sort_unstable();
    declared.dedup();
    let is_declared = |place: &Range<usize>| {
        let before = code.before(place);
        code.after(place).starts_with([';', ',', '=', '['])
            && depth(before) == level
            && before.matches('(').count() == before.matches(')').count()
    };
    let is_set = |place: &Range<usize>| {
        let (before, after) = (code.before(place).trim_end(), code.after(place));
        let is_assigned = after.trim_start_matches(['+', '-', '*', '/']).starts_with('=')
            && !after.starts_with("==");
        let is_filled = [".add", ".push", "++", "--"].iter().any(|sign| after.starts_with(sign));
        let is_element = after.starts_with('[')
            && !code.words(code.inside(place)).any(|word| {
                is_declared(&word)
                    && code.after(&word).split(';').next().is_some_and(|rest| rest.contains('{'))
            });
        (is_assigned
            || is_filled
            || is_element
            || before.ends_with(">>")
            || before.ends_with('&') && !before.ends_with("&&"))
            && depth(before) > level
    };
    declared.retain(|name| {
        code.words(name).any(|place| is_declared(&place))
            && code.words(name).any(|place| is_set(&place))
    });
    declared
}

/// A function, and all those that it calls.
fn reached<'a>(all: &'a [Defined], first: usize, bare: &str) -> Vec<&'a Defined> {
    let mut reached = vec![&all[first]];
    let is_next = |other: &Defined, reached: &[&Defined]| {
        reached.iter().all(|caller| caller.body != other.body)
            && reached.iter().any(|caller| {
                names(&bare[caller.body.clone()]).any(|word| word == other.signature.name)
            })
    };
    while let Some(next) = all.iter().find(|other| is_next(other, &reached)) {
        reached.push(next);
    }
    reached
}

/// One that a function sets before it reads it, such as a loop's counter, carries nothing in.
fn reads(code: &Code, function: &Defined, name: &str) -> bool {
    let is_parameter = function.signature.parameters.iter().any(|parameter| parameter.name == name);
    let first = code.words(name).find(|place| function.body.contains(&place.start));
    !is_parameter
        && first.is_some_and(|place| {
            !code.after(&place).starts_with('=') || code.after(&place).starts_with("==")
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn a_function_comes_with_its_types_and_the_global_that_it_reads() {
        let text = "int n, i;\nconst int TOPE = 3;\nint suma(int v[], float *media) { for (i = 0; i < n; i++) {} }\n\
            void saluda(const char *a) { for (i = 0; i < TOPE; i++) {} }\nint main() { scanf(\"%d\", &n); }";
        let found = functions(&Code::new(text, Language::C), 0);
        let [sum, greeting] = [0, 1].map(|at| &found[at].signature);
        let types = |signature: &Signature| {
            signature.parameters.iter().map(|one| (one.kind, one.depth)).collect::<Vec<_>>()
        };
        assert_eq!(types(sum), [(Kind::Whole, Some(1)), (Kind::Decimal, None)]);
        assert_eq!(sum.hindrance, Some(Hindrance::Global("n".into())));
        assert_eq!(
            (types(greeting), &greeting.returns, &greeting.hindrance),
            (vec![(Kind::Text, Some(0))], &None, &None)
        );
    }
}
