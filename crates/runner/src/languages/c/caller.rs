//! Writes a `main` that calls a student's functions in C or C++.

use aula_judge::own::function::{Call, Kind, Parameter};

/// Its names start with `aula_`, since the student's macros and globals are in scope.
const HELPERS: &str = r#"
#include <stdio.h>
static char aula_text[4096];
static char *aula_line(void) {
    int aula_at = 0, aula_next;
    while ((aula_next = getchar()) > 0 && aula_next != '\n' && aula_at < 4095) aula_text[aula_at++] = aula_next;
    aula_text[aula_at] = 0;
    return aula_text;
}
static double aula_number(void) { double aula_value = 0; sscanf(aula_line(), "%lf", &aula_value); return aula_value; }
int main(void) {
    for (;;) {
    int aula_0, aula_1, aula_call = (int)aula_number();
    if (feof(stdin)) return 0;
"#;

pub(super) fn main_for(calls: &[Call]) -> String {
    let blocks = calls
        .iter()
        .enumerate()
        .map(|(nth, call)| format!("if (aula_call == {nth}) {{\n{}}}\n", block(call)));
    format!("{HELPERS}{}}}\n}}\n", blocks.collect::<String>())
}

fn block(call: &Call) -> String {
    let (mut before, mut arguments, mut after) = (String::new(), Vec::new(), String::new());
    for (at, (own, &(_, depth))) in
        call.signature.parameters.iter().zip(&call.arguments).enumerate()
    {
        let name = format!("aula_p{at}");
        let sizes: Vec<String> = (0..depth).map(|nth| format!("{name}_{nth}")).collect();
        before.extend(sizes.iter().map(|size| format!("int {size} = (int)aula_number();\n")));
        before += &declaration(own, &name, &sizes, call);
        before += &for_each(&name, &sizes, "", &|item| assignment(own, item));
        let is_address = own.depth.is_none() && depth == 0;
        arguments.push(format!("{}{name}", if is_address { "&" } else { "" }));
        after += &shown(own, &name, &sizes);
    }
    let made = format!("{}({})", call.signature.name, arguments.join(", "));
    let (made, returned) = match &call.signature.returns {
        None => (made, "puts(\"@-\");\n".into()),
        Some(own) if own.kind == Kind::Other || own.is_bare && own.depth != Some(0) => {
            (made, "puts(\"@?\");\n".into())
        }
        Some(own) => {
            let sizes = ["aula_r.size()", "aula_r[aula_0].size()"].map(String::from);
            (
                format!("__typeof__({made}) aula_r = {made}"),
                shown(own, "aula_r", &sizes[..own.depth.unwrap_or(0).min(2)]),
            )
        }
    };
    format!("{before}puts(\"@(\");\n{made};\nputs(\"\\n@)\");\n{returned}{after}")
}

/// The type of one item, such as `unsigned int`.
fn item_type(own: &Parameter) -> String {
    let words = own.declared.split(['*', '[']).next().unwrap_or_default().split(' ');
    let words: Vec<&str> = words.filter(|word| *word != "vector").collect();
    match words.join(" ") {
        word if word.is_empty() => "int".into(),
        word => word.replace("string", "std::string"),
    }
}

fn is_c_text(own: &Parameter) -> bool {
    own.kind == Kind::Text && own.declared.contains("char")
}

fn declaration(own: &Parameter, name: &str, sizes: &[String], call: &Call) -> String {
    let item = item_type(own);
    if own.declared.contains("vector") {
        let inner = format!("std::vector<{item}>");
        return match sizes {
            [rows, columns] => {
                format!("std::vector<{inner} > {name}({rows}, {inner}({columns}));\n")
            }
            _ => format!("{inner} {name}({});\n", sizes.concat()),
        };
    }
    // A row is as wide as the function says, which may be another parameter.
    let is_constant =
        |width: &&str| call.signature.parameters.iter().all(|other| other.name != width.trim());
    let width =
        own.declared.rsplit('[').next().and_then(|last| last.strip_suffix(']')).filter(is_constant);
    match (sizes.len() + usize::from(is_c_text(own)), width) {
        (0, _) => format!("{item} {name};\n"),
        (1, _) => format!("static {item} {name}[4096];\n"),
        (_, Some(width)) if !own.declared.contains('*') => {
            format!(
                "static {item} {name}[256][{width}];\nif ({} > {width}) return 0;\n",
                sizes.get(1).map_or("0", |size| size)
            )
        }
        _ if own.declared.contains('*') => format!(
            "static {item} {name}_rows[256][256], *{name}[256];\nfor (aula_0 = 0; aula_0 < 256; aula_0++) {name}[aula_0] = {name}_rows[aula_0];\n"
        ),
        _ => format!("{item} {name}[256][{}];\n", sizes.last().map_or("", |size| size)),
    }
}

/// Does something with each item. `marks` is empty, or prints the start and the end of each list.
fn for_each(
    name: &str,
    sizes: &[String],
    marks: &str,
    statement: &dyn Fn(&str) -> String,
) -> String {
    let item: String = (0..sizes.len()).map(|nth| format!("[aula_{nth}]")).collect();
    let [open, close] = ['[', ']'].map(|mark| marks.replace('#', &mark.to_string()));
    sizes.iter().enumerate().rfold(statement(&format!("{name}{item}")), |inner, (nth, size)| {
        format!("{open}for (aula_{nth} = 0; aula_{nth} < (int){size}; aula_{nth}++) {{ {inner} }}{close}\n")
    })
}

fn assignment(own: &Parameter, item: &str) -> String {
    match own.kind {
        _ if is_c_text(own) => format!("__builtin_strcpy({item}, aula_line());"),
        Kind::Text => format!("{item} = aula_line();"),
        Kind::Letter => format!("{item} = *aula_line();"),
        _ => format!("{item} = ({})aula_number();", item_type(own)),
    }
}

fn shown(own: &Parameter, name: &str, sizes: &[String]) -> String {
    for_each(name, sizes, "puts(\"@#\");", &|item| match own.kind {
        _ if is_c_text(own) => format!("printf(\"@=%s\\n\", {item});"),
        Kind::Text => format!("printf(\"@=%s\\n\", {item}.c_str());"),
        Kind::Letter => format!("printf(\"@=%c\\n\", {item});"),
        _ => format!(
            "printf(\"@=%.{}g\\n\", (double){item});",
            if own.declared.contains("float") { 7 } else { 17 }
        ),
    })
}
