//! The examples in the manuals, each page in a folder that has the files which they name.

use std::fs;

use aula_testkit::Program;

use crate::support::{copy_examples, example_text, fixture, solution, write, zip};

const AULA: Program = Program::at(env!("CARGO_BIN_EXE_aula"));

#[test]
#[cfg_attr(not(all(has_python, has_gcc)), ignore = "needs Python and gcc")]
fn examples_in_the_docs() {
    let [roman, right_roman] = [fixture("roman/fail_loses_thousands.py"), solution("roman", "py")]
        .map(|path| fs::read_to_string(path).unwrap());
    let (right, vote) = (example_text("circulo.c"), example_text("voto.py"));
    let wrong =
        "r = int(input('Radio: '))\nprint('Área:', 3.14 * r * 2)\nprint('Borde:', 6.28 * r)\n";
    let submissions = zip(&[
        ("Ana Pérez_1_assignsubmission_file/circulo.c", &*right),
        ("Luis Gil_2_assignsubmission_file/mio.py", wrong),
        ("Eva Paz_3_assignsubmission_file/tarea.pdf", "%PDF"),
    ]);
    let worksheet = "Identificador,Nombre completo,Calificación,Calificación máxima\n\
        Participante1,Ana Pérez,,10\nParticipante2,Luis Gil,,10\nParticipante3,Eva Paz,,10\n";
    AULA.check_docs_among(|folder| {
        copy_examples(folder);
        write(folder, "romanos.py", &roman);
        write(folder, "mio.py", wrong);
        write(folder, "imprime.py", include_str!("../term/multiplo/fail_prints.py"));
        write(folder, "solucion.py", example_text("circulo.py"));
        write(folder, "entregas.zip", &submissions);
        write(folder, "tarde/Eva Paz.c", &right);
        write(folder, "calificaciones.csv", worksheet);
        write(folder, "ana/ej2.py", vote.replace(">=", ">"));
        write(folder, "ana/sin_titulo.py", right_roman.replace("4999", "3999"));
    });
}
