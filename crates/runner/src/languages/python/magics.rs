//! The lines of a notebook that are not Python: commands for a shell, magics and requests for help.

use crate::code::Code;
use crate::files::Source;
use crate::language::Language;
use crate::paths::ending;

pub(super) fn is_a_notebook(source: &Source) -> bool {
    ending(&source.name) == "ipynb"
}

/// No line moves. A notebook that was saved as a `.py` keeps such lines too, so there the plainest
/// of them are dropped. Any other is a mistake in that file.
pub(super) fn as_python(source: &Source) -> Source {
    let (mut text, mut depth, mut goes_on) = (String::new(), 0, false);
    let mut rest = source.text.as_str();
    let mut code = Code::new(rest, Language::Python);
    let mut bare_at = 0;
    for line in source.text.split_inclusive('\n') {
        let bare = code.bare()[bare_at..bare_at + line.len()].trim_end();
        (rest, bare_at) = (&rest[line.len()..], bare_at + line.len());
        let is_plain = bare.starts_with(['!', '%'])
            && bare[1..].starts_with(|c: char| c.is_alphabetic() || c == '%');
        let may_be_one = depth <= 0 && !goes_on && (is_plain || is_a_notebook(source));
        match statement(line.trim_end(), bare).filter(|_| may_be_one) {
            Some(statement) => {
                text += &format!("{statement}\n");
                // A quote in a shell's command opens no string.
                if line.contains(['"', '\'']) {
                    (code, bare_at) = (Code::new(rest, Language::Python), 0);
                }
            }
            None => {
                depth += bare.matches(['(', '[', '{']).count() as i32
                    - bare.matches([')', ']', '}']).count() as i32;
                goes_on = bare.ends_with('\\');
                text += line;
            }
        }
    }
    Source { name: source.name.clone(), text }
}

/// What a `line` comes to, if it is not Python. `bare` is the same without its strings and comments.
fn statement(line: &str, bare: &str) -> Option<String> {
    let bare = bare.split('#').next().unwrap_or_default().trim_end();
    let assigned = bare.find('=').filter(|&at| bare[at + 1..].trim_start().starts_with(['!', '%']));
    let start = assigned.map_or(0, |at| at + 1);
    let (head, command) = line.split_at(line.len() - line[start..].trim_start().len());
    let is_help = bare.ends_with('?') || bare.trim_start().starts_with('?');
    match command.strip_prefix("%time ") {
        _ if !is_help && !bare[head.len().min(bare.len())..].starts_with(['!', '%']) => None,
        Some(timed) => Some(format!("{head}{}", timed.trim_start())),
        None => Some(format!("{head}{}", if assigned.is_some() { "[]" } else { "pass" })),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn python(name: &str, text: &str) -> String {
        as_python(&Source { name: name.into(), text: text.into() }).text
    }

    #[test]
    fn a_notebooks_own_lines_become_python() {
        let cell =
            "! pip install x\nif 1:\n    !echo it's\nfiles = !ls\nlen?\n%time  y = f()\n%%time\n";
        assert_eq!(
            python("a.ipynb", cell),
            "pass\nif 1:\n    pass\nfiles = []\npass\ny = f()\npass\n"
        );
    }

    #[test]
    fn python_stays_as_it_is() {
        let cell = "x = (7\n% 2\n!= 1)  # ¿par?\ns = '''\n!hola?\n'''\ny = x \\\n  % 2\nx %= 2\nprint('¿sí?')\n";
        assert_eq!(python("a.ipynb", cell), cell);
        assert_eq!(python("a.py", "!pip list\nx?\n"), "pass\nx?\n");
    }
}
