//! Code that does not come as a source file: in a text, or with no extension.

use crate::code::{Code, names};
use crate::language::Language;
use crate::languages::toolchain::Piece;

/// The programs in a text, without the prose around them.
pub(crate) fn pieces(language: Language, text: &str) -> Vec<Piece> {
    if language == Language::Python {
        let text = with_prose_as_comments(text);
        let mut pieces = language.toolchain().pieces(&text);
        pieces.extend((pieces.len() < 2).then(|| Piece { label: String::new(), text }));
        return pieces;
    }
    let (mut pieces, mut label, mut open) = (Vec::<Piece>::new(), "", 0);
    let starts = ["#include", "package ", "import ", "public class ", "class "];
    for line in text.lines() {
        let is_whole = pieces
            .last()
            .is_none_or(|last| last.text.contains("main") && last.text.contains('}') && open == 0);
        if is_whole && starts.iter().any(|start| line.trim_start().starts_with(start)) {
            pieces.push(Piece { label: label.chars().take(40).collect(), text: String::new() });
        } else if is_whole && !line.contains(['{', ';']) && !line.trim_end().ends_with(')') {
            label = Some(line.trim()).filter(|line| !line.is_empty()).unwrap_or(label);
            continue;
        }
        let code = Code::new(line, language);
        open += code.bare().matches('{').count() as i32 - code.bare().matches('}').count() as i32;
        pieces.last_mut().into_iter().for_each(|last| last.text += &format!("{line}\n"));
    }
    pieces
}

fn with_prose_as_comments(text: &str) -> String {
    const KEYWORDS: &str = "import from if elif else for while try except finally class match with";
    let line = |line: &str| {
        let is_keyword = names(line)
            .next()
            .is_some_and(|first| KEYWORDS.split(' ').any(|keyword| keyword == first));
        let is_prose = line.starts_with(|c: char| c.is_alphanumeric() || "¡¿".contains(c))
            && !line.contains(['(', '=', '"'])
            && !is_keyword;
        format!("{}{line}\n", if is_prose { "# " } else { "" })
    };
    text.lines().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn programs_are_found_among_prose() {
        let text = "Hola.\nEjercicio 1\n#include <stdio.h>\nint main()\n{\n}\nEjercicio 2\n#include <stdio.h>\nint main() { }\nGracias";
        assert_eq!(Language::of_text("html", text), Some(Language::C));
        let found = pieces(Language::C, text);
        assert_eq!(
            found.iter().map(|piece| &*piece.label).collect::<Vec<_>>(),
            ["Ejercicio 1", "Ejercicio 2"]
        );
        assert_eq!(found[1].text, "#include <stdio.h>\nint main() { }\n");
        assert_eq!(
            with_prose_as_comments("Mi tarea:\nimport math\nprint(1)"),
            "# Mi tarea:\nimport math\nprint(1)\n"
        );
    }
}
