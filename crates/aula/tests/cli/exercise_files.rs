//! Exercise files and assignments as people save them, and as format 1 stored them.

use std::fs;
use std::path::Path;

use crate::support::{example_text, folder_of_examples, run_in, students, write};

#[test]
fn a_wrong_file_gets_its_line_and_its_cause() {
    let folder = folder_of_examples();
    for (file, old, new, told) in [
        ("circulo", "0.001", "0,001", "línea 4: tiene una coma decimal"),
        ("circulo", "\"radio\"", "“radio”", "línea 7: tiene comillas curvas"),
        ("circulo", "\"radio\"", "radio", "línea 7: el valor no se entiende"),
        ("circulo", "\"radio\"", "\"radio", "línea 7: falta cerrar"),
        (
            "circulo",
            "whole",
            "hole",
            "línea 8: no existe la clave «hole»; la más parecida es «whole»",
        ),
        ("circulo", "[1, 100]", "[100, 1]", "línea 8: el valor de whole no sirve"),
        ("circulo", "[1, 100]", "[1, 100]\ntimes = \"n\"", "línea 9: times: «n» no es el nombre"),
        ("circulo", "[1, 100]", "[1, 100]\ntimes = 10001", "línea 9"),
        ("circulo", "[1, 100]", "[1, 100]\ncases = [[3]]", "línea 9: «cases» va al principio"),
        ("circulo", "[[reads]]", "[reads]", "dos pares de corchetes"),
        ("circulo", "name = \"perímetro\"", "name = \"Area\"", "línea 14"),
        ("circulo", "circulo.py", "otro.py", "línea 3: no existe el modelo «otro.py»"),
        ("circulo", "circulo.py", "sol\\circulo.py", "línea 3: entre comillas dobles"),
        ("circulo", "title", "format = 4\nnovelty = 1\ntitle", "actualizar aula"),
        ("tp1", "voto.toml", "veto.toml", "tp1.toml, línea 8: no existe veto.toml"),
        ("tp1", "voto.toml", "tp1.toml", "línea 8: «tp1.toml» es otra tarea"),
        ("tp1", "--max 3999", "--cup 3", "línea 11: «--cup»"),
        ("tp1", "--max 3999", "--max mil", "línea 11: --max"),
        ("tp1", "numerals", "numeros", "línea 13: «numeros» no es una comprobación"),
    ] {
        let (file, whole) = (format!("{file}.toml"), example_text(&format!("{file}.toml")));
        write(folder.path(), &file, whole.replacen(old, new, 1));
        let run = run_in(&folder, "check tp1.toml voto.py");
        assert!(
            run.code == 2 && run.stderr.contains(told) && run.stderr.contains(&file),
            "{told}: {run:?}"
        );
        write(folder.path(), &file, whole);
    }
    assert!(
        run_in(&folder, "check tp1.toml voto.py --skip again").stderr.contains("van en su archivo")
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_file_from_notepad_reads_like_a_clean_one() {
    let (folder, text) = (folder_of_examples(), example_text("circulo.toml").replace('\n', "\r\n"));
    let clean = run_in(&folder, "cases circulo.toml").stdout;
    assert!(clean.contains("perímetro"));
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [format!("\u{feff}{text}").into_bytes(), text.chars().map(|c| c as u8).collect(), utf16]
    {
        write(folder.path(), "circulo.toml", bytes);
        assert_eq!(run_in(&folder, "cases circulo.toml").stdout, clean);
    }
}

/// The files in `format1` are as users stored them. They are never edited or made again.
#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn files_of_format_1_keep_their_meaning() {
    let (stored, out) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format1"), tempfile::tempdir().unwrap());
    for file in ["assignment.toml", "copy.toml"] {
        let folder = out.path().join(file);
        write(&folder, "corrections.xlsx", fs::read(stored.join("corrections.xlsx")).unwrap());
        let run = run_in(&stored, &format!("grade {file} class --out {}", folder.display()));
        assert_eq!((run.code, &*run.stderr), (0, ""));
        let marks: Vec<String> = students(&folder)
            .iter()
            .map(|student| {
                format!("{} {} {}", student["automatic_mark"], student["mark"], student["comment"])
            })
            .collect();
        assert_eq!(marks, ["2.5 4.0 \"Tarde\"", "1.25 3.5 null"], "{file}");
    }
}
