//! Folders of results that earlier releases wrote keep every decision.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::reviewer::{Server, marks};
use crate::support::{copy_folder, run_in, write};

const GRADE: &str = "grade tp.toml entregas --worksheet hoja.csv --out o --force";
const FINAL: &str = "Ana Pérez=9.0 Bruno Díaz=10.0 Carla Ruiz=10.0 Diego Sosa=9.5 Elena Gil=7.0 \
    Félix Mora=7.5 Gema Vidal=7.5 Hugo Paz=6.0";

fn frozen() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/results1"), folder.path());
    fs::rename(folder.path().join("notas"), folder.path().join("o")).unwrap();
    folder
}

fn has_its_comments(folder: &TempDir) -> bool {
    let grades = fs::read_to_string(folder.path().join("o/grades.json")).unwrap();
    ["Vale, aunque", "El área es pi", "fuera de plazo", "Muy prolijo"]
        .iter()
        .all(|text| grades.contains(text))
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_folder_of_format_1_keeps_every_decision() {
    let folder = frozen();
    for _ in 0..2 {
        let run = run_in(&folder, GRADE);
        assert!(run.code == 0 && !run.stdout.contains("Preguntas"), "{run:?}");
        assert_eq!(marks(&folder), FINAL);
        assert!(has_its_comments(&folder));
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn review_migrates_a_folder_by_itself() {
    let folder = frozen();
    let marking = folder.path().join("o/.aula/marking.json");
    let here = serde_json::json!(folder.path()).to_string();
    fs::write(&marking, fs::read_to_string(&marking).unwrap().replacen("\"/curso\"", &here, 1))
        .unwrap();
    Server::start(&folder).finish().has("notas finales");
    assert_eq!(marks(&folder), FINAL);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn what_cannot_be_matched_is_asked_again() {
    let folder = frozen();
    fs::remove_dir_all(folder.path().join("o/.aula")).unwrap();
    assert_eq!(run_in(&folder, GRADE).code, 0);
    assert!(marks(&folder).contains("Diego Sosa=null Elena Gil=7.0") && has_its_comments(&folder));
    let server = Server::start(&folder);
    while let Some(page) = Some(server.get("")).filter(|page| page.text.contains("value=\"keep\""))
    {
        server.send(&page, "say=keep");
    }
    server.finish();
    assert_eq!(marks(&folder), FINAL);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn another_pdf_is_not_taken_for_the_one_that_was_marked() {
    let folder = frozen();
    let hugos = folder.path().join("entregas/Hugo Paz_18_assignsubmission_file");
    let name = fs::read_dir(&hugos).unwrap().next().unwrap().unwrap().file_name();
    write(&hugos, name.to_str().unwrap(), "%PDF otro");
    assert_eq!(run_in(&folder, GRADE).code, 0);
    assert_eq!(marks(&folder), FINAL.replace("6.0", "null"));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn frozen_decisions_of_format_2_give_the_same_marks() {
    let folder = frozen();
    fs::remove_dir_all(folder.path().join("o")).unwrap();
    write(folder.path(), "o/decisions.json", include_str!("../format3/decisions.json"));
    assert_eq!(run_in(&folder, GRADE).code, 0);
    assert_eq!(marks(&folder), FINAL);
    assert!(has_its_comments(&folder));
}
