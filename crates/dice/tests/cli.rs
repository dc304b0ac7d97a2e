//! Tests of the built program.

use aula_testkit::Program;

const DICE: Program = Program::at(env!("CARGO_BIN_EXE_dice"));

#[test]
fn examples_in_the_transcripts() {
    DICE.check_transcripts();
}

#[test]
fn examples_in_the_docs() {
    DICE.check_docs();
}

#[test]
fn the_statement_agrees_with_the_program() {
    for rules in ["", "--bet 30", "--money 700", "--money 100 --bet 25"] {
        DICE.check_statement(rules, &["--rolls", "3,3,6,2"], None);
    }
}

#[test]
fn common_flags() {
    DICE.check_common_flags();
}

#[test]
fn streams() {
    DICE.check_streams(&["--seed", "42", "--explain"], "Begoña\nJosé\n$ 2.000\nsí\nno\n");
}

#[test]
fn a_drawn_seed_replays_its_game() {
    DICE.check_replay(&["--players", "A,B", "--money", "9000"], &"s\n".repeat(10));
    DICE.check_replay(&["--simulate", "100"], "");
}

#[test]
fn the_desk_check_ends_as_the_run_does() {
    for seed in 0..30 {
        let args = ["--players", "A,B", "--money", "1700", "--seed", &seed.to_string()];
        let (plain, row) = DICE.explained(&args, &"s\n".repeat(12));
        let (_, last) = plain.split_once(&format!("Ronda {}\n", row[0])).unwrap();
        assert!(!last.contains("Ronda"), "{row:?}: {plain}");
        assert!(last.contains(&format!("A: {} (", row[3])), "{row:?}: {plain}");
        assert!(last.contains(&format!("B: {} (", row[4])), "{row:?}: {plain}");
    }
}

#[cfg(unix)]
#[test]
fn a_chart_keeps_its_rows_in_colour() {
    DICE.check_colour_moves_nothing(&["--simulate", "1000", "--seed", "1"]);
}
