//! Finds a student's subprograms, and writes an algorithm that calls them.

use aula_judge::own::function::{Call, Kind, Parameter, Signature};

use super::pieces::{self, PROGRAMS, SUBPROGRAMS};
use crate::Language;
use crate::code::{Code, names};

pub(super) fn signatures(text: &str) -> Vec<Signature> {
    let lines: Vec<&str> = text.lines().collect();
    let signature = |unit: pieces::Unit| {
        let body = Code::new(&lines[unit.lines.clone()].join("\n"), Language::Pseint);
        let head = lines[unit.lines.start].split("//").next().unwrap_or_default();
        let (start, list) = head.split_once('(').unwrap_or((head, ""));
        let parameter = |text: &str| {
            let name = names(text).next()?.to_ascii_lowercase();
            // Only the way in which it is used tells an array.
            let index =
                body.words(&name).find_map(|place| body.after(&place).strip_prefix(['[', '(']));
            let depth = index
                .map(|index| index.split([']', ')']).next().unwrap_or_default().split(',').count());
            let is_reference = text.to_lowercase().contains("referencia");
            Some(Parameter { name, depth, is_reference, is_bare: true, ..Parameter::default() })
        };
        Signature {
            name: names(start).last().unwrap_or_default().into(),
            parameters: list.split(',').filter_map(parameter).collect(),
            returns: start.contains(['<', '=', '←']).then(Parameter::default),
            ..Signature::default()
        }
    };
    pieces::units(text, &SUBPROGRAMS).into_iter().map(signature).collect()
}

/// The source with an algorithm of ours in place of its own.
pub(super) fn with_calls(text: &str, calls: &[Call]) -> String {
    let programs = pieces::units(text, &PROGRAMS);
    let kept =
        |(at, line)| if programs.iter().any(|own| own.lines.contains(&at)) { "" } else { line };
    let theirs: String =
        text.lines().enumerate().map(kept).map(|line| format!("{line}\n")).collect();
    // Under each profile, texts and arrays start at the same place.
    let first =
        "aula_base <- 0\nSi Subcadena(\"ab\", 1, 1) = \"a\" Entonces\naula_base <- 1\nFinSi\n";
    let choices: String = (0..calls.len())
        .map(|nth| format!("Si aula_call = {nth} Entonces\naula_call_{nth}(aula_base)\nFinSi\n"))
        .collect();
    let subprograms = calls.iter().enumerate().map(|(nth, call)| {
        format!("SubProceso aula_call_{nth}(aula_base)\n{}FinSubProceso\n", body(call))
    });
    format!(
        "{theirs}Algoritmo aula_main\n{first}Leer aula_call\n{choices}FinAlgoritmo\n{}",
        subprograms.collect::<String>()
    )
}

/// Every argument is a variable, since a parameter by reference takes nothing else.
fn body(call: &Call) -> String {
    let (mut before, mut arguments, mut after) = (String::new(), Vec::new(), String::new());
    for (at, &(kind, depth)) in call.arguments.iter().enumerate() {
        let name = format!("aula_p{at}");
        let each =
            |write: &dyn Fn(usize) -> String| (0..depth).map(write).collect::<Vec<_>>().join(", ");
        let (sizes, index) =
            (each(&|nth| format!("{name}_{nth}")), each(&|nth| format!("aula_{nth}")));
        let item = if depth > 0 { format!("{name}[{index}]") } else { name.clone() };
        let (kind, read) = match kind {
            Kind::Flag => ("Logico", format!("Leer aula_flag\n{item} <- (aula_flag = 1)\n")),
            Kind::Text | Kind::Letter => ("Caracter", format!("Leer {item}\n")),
            _ => ("Real", format!("Leer {item}\n")),
        };
        let for_each = |statement: String, [open, close]: [&str; 2]| {
            (0..depth).rfold(statement, |inner, nth| {
                format!("{open}Para aula_{nth} <- aula_base Hasta {name}_{nth} - 1 + aula_base Con Paso 1 Hacer\n{inner}FinPara\n{close}")
            })
        };
        before += &format!("Definir {name} Como {kind}\n");
        before.extend((depth > 0).then(|| format!("Leer {sizes}\nDimension {name}[{sizes}]\n")));
        before += &for_each(read, ["", ""]);
        after += &for_each(
            format!("Escribir \"@=\", {item}\n"),
            ["Escribir \"@[\"\n", "Escribir \"@]\"\n"],
        );
        arguments.push(name);
    }
    let (result, returned) = if call.signature.returns.is_some() {
        ("aula_r <- ", "\"@=\", aula_r")
    } else {
        ("", "\"@-\"")
    };
    let made = format!("{result}{}({})", call.signature.name, arguments.join(", "));
    format!(
        "{before}Escribir \"@(\"\n{made}\nEscribir \"\"\nEscribir \"@)\"\nEscribir {returned}\n{after}"
    )
}
