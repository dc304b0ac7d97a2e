//! Tests of the built program.

use aula_testkit::Program;

const NEXTDATE: Program = Program::at(env!("CARGO_BIN_EXE_nextdate"));

#[test]
fn examples_in_the_transcripts() {
    NEXTDATE.check_transcripts();
}

#[test]
fn examples_in_the_docs() {
    NEXTDATE.check_docs();
}

#[test]
fn the_statement_agrees_with_the_program() {
    NEXTDATE.check_statement("", &["-i"], None);
}

#[test]
fn common_flags() {
    NEXTDATE.check_common_flags();
}

#[test]
fn streams() {
    NEXTDATE.check_filter(&[], "28/02/2024\n1º de enero de 2025\n2024-12-31\n");
    NEXTDATE.check_streams(&["-i", "--explain"], "ayer\n31/12/1999\n");
}

#[test]
fn today_is_the_local_date() {
    let today = || format!("{}\n", chrono::Local::now().date_naive());
    // Midnight may pass while the program runs.
    let before = today();
    let printed = NEXTDATE.output(&["hoy", "--days", "0"], "");
    let iso = printed.trim().rsplit('/').collect::<Vec<_>>().join("-") + "\n";
    assert!([before, today()].contains(&iso), "{printed}");
}

#[test]
fn long_dates_read_back() {
    let dates: String =
        (1..=12).map(|month| format!("{:02}/{month:02}/0987\n", 2 * month)).collect();
    for lang in ["es", "en"] {
        let long = NEXTDATE.output(&["--long", "--lang", lang], &dates);
        assert_eq!(NEXTDATE.output(&["--days", "-1"], &long), dates);
    }
}
