//! The examples in the manuals, each page in a folder that has the files which they name.

use std::fs;

use aula_testkit::Program;

use crate::grade::zip;
use crate::support::{fixture, has, solution, write};

const AULA: Program = Program::at(env!("CARGO_BIN_EXE_aula"));

#[test]
fn examples_in_the_docs() {
    if !has("python3") || !has("gcc") {
        return;
    }
    let [wrong, right] = [fixture("roman/fail_loses_thousands.py"), solution("roman", "c")]
        .map(|it| fs::read(it).unwrap());
    let submissions = zip(&[
        ("Ana Pérez_1_assignsubmission_file/romanos.c", &right[..]),
        ("Luis Gil_2_assignsubmission_file/romanos.py", &wrong),
        ("Eva Paz_3_assignsubmission_file/tarea.docx", b""),
    ]);
    let worksheet = "Identificador,Nombre completo,Calificación,Calificación máxima\n\
        Participante1,Ana Pérez,,10\nParticipante2,Luis Gil,,10\nParticipante3,Eva Paz,,10\n";
    AULA.check_docs_among(|folder| {
        write(folder, "romanos.py", &wrong);
        write(folder, "entregas.zip", &submissions);
        write(folder, "calificaciones.csv", worksheet);
    });
}
