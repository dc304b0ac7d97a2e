//! Finds the PSeInt programs in a text, among prose that may start with the same words.

use std::ops::Range;

use aula_core::text::fold;

use crate::code::names;
use crate::languages::toolchain::Piece;

pub(super) const PROGRAMS: [&str; 2] = ["proceso", "algoritmo"];
pub(super) const SUBPROGRAMS: [&str; 4] =
    ["subproceso", "subalgoritmo", "funcion", "procedimiento"];

/// A program or a subprogram.
pub(super) struct Unit {
    name: String,
    pub(super) lines: Range<usize>,
}

/// Each program, with the subprograms that it calls.
pub(super) fn cut(text: &str) -> Vec<Piece> {
    let lines: Vec<&str> = text.lines().collect();
    let code = without_comments(text);
    let (programs, subprograms) = (units(text, &PROGRAMS), units(text, &SUBPROGRAMS));
    let piece = |(index, program): (usize, &Unit)| {
        let mut used = vec![program];
        let is_called = |unit: &Unit, used: &[&Unit]| {
            let mut words =
                used.iter().flat_map(|unit| &code[unit.lines.clone()]).flat_map(|line| names(line));
            // One that no program calls may still be the function that was asked for.
            let is_spare = || {
                code.iter().filter(|line| names(line).any(|word| word == unit.name)).count() == 1
                    && nearest(&programs, unit) == Some(index)
            };
            used.iter().all(|other| other.name != unit.name)
                && (words.any(|word| word == unit.name) || is_spare())
        };
        // Each exercise may have its own `Leer_Datos`, so the nearest is taken.
        let distance = |unit: &&Unit| {
            unit.lines
                .start
                .abs_diff(program.lines.end)
                .min(unit.lines.end.abs_diff(program.lines.start))
        };
        while let Some(unit) =
            subprograms.iter().filter(|unit| is_called(unit, &used)).min_by_key(distance)
        {
            used.push(unit);
        }
        used.sort_by_key(|unit| unit.lines.start);
        let text = used.iter().map(|unit| lines[unit.lines.clone()].join("\n") + "\n").collect();

        let after_last = index.checked_sub(1).map_or(0, |last| programs[last].lines.end);
        let is_prose = |at: &usize| {
            !lines[*at].trim().is_empty() && subprograms.iter().all(|unit| !unit.lines.contains(at))
        };
        let above: Vec<&str> =
            (after_last..program.lines.start).filter(is_prose).map(|at| lines[at].trim()).collect();
        let is_numbered = |line: &&&str| line.chars().take(16).any(|c| c.is_ascii_digit());
        let heading = above
            .iter()
            .rev()
            .find(is_numbered)
            .or(above.last())
            .map_or(String::new(), |line| line.chars().take(40).collect());
        Piece {
            label: format!("{heading} / {}", program.name).trim_start_matches([' ', '/']).into(),
            text,
        }
    };
    programs.iter().enumerate().map(piece).collect()
}

fn nearest(programs: &[Unit], unit: &Unit) -> Option<usize> {
    let distance = |own: &Unit| {
        own.lines.start.abs_diff(unit.lines.end).min(own.lines.end.abs_diff(unit.lines.start))
    };
    (0..programs.len()).min_by_key(|&at| distance(&programs[at]))
}

fn without_comments(text: &str) -> Vec<String> {
    text.lines().map(|line| fold(line.split("//").next().unwrap_or_default().trim())).collect()
}

/// Each end goes with the last line before it that can be its start.
pub(super) fn units(text: &str, keywords: &[&str]) -> Vec<Unit> {
    let (mut units, mut start) = (Vec::new(), None);
    for (at, line) in without_comments(text).iter().enumerate() {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let tight = line.replace([' ', '\t', '\u{a0}', ';'], "");
        if keywords.iter().any(|keyword| tight.strip_prefix("fin") == Some(keyword)) {
            units.extend(start.take().map(|(start, name)| Unit { name, lines: start..at + 1 }));
        } else if keywords.contains(&first) {
            // `Funcion r <- Doble(n)` is called `Doble`.
            let head = rest
                .split('(')
                .next()
                .unwrap_or_default()
                .rsplit(['-', '=', '←'])
                .next()
                .unwrap_or_default();
            if names(head).count() == 1 || start.is_none() {
                start = Some((at, names(head).collect::<Vec<_>>().join(" ")));
            }
        }
    }
    units
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_comes_with_its_heading_and_its_subprograms() {
        let text = "Proceso de trabajo del grupo\nEjercicio 2\nFunción r <- Doble(n)\nr <- 2*n\nFin Función\n\
            Algoritmo Uno\nEscribir doble(1)\nFinAlgoritmo\nAlgoritmo para el 3:\nProceso Dos // así\nFinProceso";
        let pieces = cut(text);
        assert_eq!(pieces[0].label, "Ejercicio 2 / uno");
        assert!(
            pieces[0].text.starts_with("Función") && pieces[0].text.ends_with("FinAlgoritmo\n")
        );
        assert_eq!(pieces[1].text, "Proceso Dos // así\nFinProceso\n");
    }
}
