//! Notebooks, links, and downloads from systems that aula does not read.

use serde_json::json;

use crate::reviewer::{course, grade, hand_in};
use crate::support::{example, folder_of_examples, report, run_in, write};

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_notebook_runs_as_in_jupyter_or_is_a_question() {
    let (folder, start) =
        (folder_of_examples(), "! pip install x\nimport math\nr = int(input('Radio: '))");
    for (language, area, perimeter, verdict) in [
        ("python", "math.pi * r * r", "p = 2 * math.pi * r\np", "pass"),
        (
            "python",
            "if r:\n    !echo it's\n    display(math.pi * r * r)",
            "len?\n%time print(2 * math.pi * r)",
            "pass",
        ),
        ("python", "files = !ls\nmath.pi * r * r;", "2 * math.pi * r", "unsure"),
        ("python", "%%bash\necho ) hola", "2 * math.pi * r", "unsure"),
        ("R", "print(1)", "print(2)", "unsure"),
    ] {
        let cells =
            [start, area, perimeter].map(|text| json!({ "cell_type": "code", "source": text }));
        let notebook =
            json!({ "metadata": { "kernelspec": { "language": language } }, "cells": cells });
        let path = write(folder.path(), "tarea.ipynb", notebook.to_string());
        assert_eq!(
            report(example("circulo.toml").to_str().unwrap(), &path)["verdict"],
            verdict,
            "{area}"
        );
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_link_is_one_question() {
    let folder = course();
    hand_in(&folder, "Ana_1", "tp.py", "https://example.org/ana/tp\n");
    assert!(grade(&folder).stdout.contains("Preguntas por decidir: 1."));
}

#[test]
fn sakai_and_gradescope_are_refused_by_name() {
    for (file, system) in [
        ("T1/Paz, Ana(apaz)/Feedback Attachment(s)/bien.py", "Sakai"),
        ("T1/Paz, Ana(apaz)/timestamp.txt", "Sakai"),
        ("assignment_1_export/submission_metadata.yml", "Gradescope"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), &format!("class/{file}"), "print(1)");
        let run = run_in(&folder, "grade roman class --out o");
        assert!(run.code == 1 && run.stderr.contains(system), "{run:?}");
    }
}
