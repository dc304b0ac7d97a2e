//! Tests of the built program.

use aula_testkit::Program;

const RPSLS: Program = Program::at(env!("CARGO_BIN_EXE_rpsls"));

#[test]
fn examples_in_the_transcripts() {
    RPSLS.check_transcripts();
}

#[test]
fn examples_in_the_docs() {
    RPSLS.check_docs();
}

#[test]
fn the_statement_agrees_with_the_program() {
    for rules in ["", "--points 1", "--points 2", "--points 4"] {
        RPSLS.check_statement(rules, &["--moves", "2,1,1,1"], Some("3\n5\n5\n5\n"));
    }
}

#[test]
fn common_flags() {
    RPSLS.check_common_flags();
}

#[test]
fn streams() {
    RPSLS.check_streams(&["--seed", "42", "--explain"], "tijeras\n3\nSpock\n");
}

#[test]
fn a_drawn_seed_replays_its_game() {
    RPSLS.check_replay(&["--points", "20"], &("1\n".repeat(10) + "salir\n"));
}

#[test]
fn the_desk_check_ends_as_the_run_does() {
    for seed in 0..30 {
        let (plain, row) = RPSLS.explained(&["--seed", &seed.to_string()], &"1\n3\n".repeat(20));
        let score = row[3].replace("- ", "- Computadora ");
        assert!(plain.contains(&format!("{}\nUsuario {score}\n\nGanador", row[2])), "{plain}");
    }
}

#[cfg(unix)]
#[test]
fn the_rules_and_the_chart_fit_a_narrow_terminal() {
    RPSLS.check_fits_terminal(&["--rules"]);
    RPSLS.check_fits_terminal(&["--simulate", "1000", "--seed", "1"]);
}

#[cfg(unix)]
#[test]
fn a_chart_keeps_its_rows_in_colour() {
    RPSLS.check_colour_moves_nothing(&["--simulate", "1000", "--seed", "1"]);
}
