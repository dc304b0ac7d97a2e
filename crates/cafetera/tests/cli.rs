//! Tests of the built program.

use aula_core::random::Rng;
use aula_testkit::Program;

const CAFETERA: Program = Program::at(env!("CARGO_BIN_EXE_cafetera"));

#[test]
fn examples_in_the_transcripts() {
    CAFETERA.check_transcripts();
}

#[test]
fn examples_in_the_docs() {
    CAFETERA.check_docs();
}

#[test]
fn the_statement_agrees_with_the_program() {
    for rules in ["", "--cup 220", "--capacity 1L", "--capacity 100"] {
        CAFETERA.check_statement(rules, &[], None);
    }
}

#[test]
fn common_flags() {
    CAFETERA.check_common_flags();
}

#[test]
fn streams() {
    CAFETERA.check_streams(&["--explain"], "1,5 L\nllenar\n3\n2\n4\n");
}

#[test]
fn the_desk_check_ends_as_the_run_does() {
    let mut rng = Rng::new(1);
    for _ in 0..30 {
        let capacity = rng.between(1, 700).to_string();
        let orders: String = (0..8).map(|_| format!("{}\n", rng.between(1, 6).min(3))).collect();
        let (plain, row) = CAFETERA.explained(&["--capacity", &capacity], &orders);
        let (_, last) = plain.rsplit_once("Capacidad actual: ").unwrap();
        assert!(last.starts_with(&format!("{} ml", row[2])), "{row:?}: {plain}");
    }
}
