//! Tests of the built program.

use xtask::Program;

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
fn common_flags() {
    CAFETERA.check_common_flags();
}

#[test]
fn streams() {
    CAFETERA.check_streams(&["--explain"], "1,5 L\nllenar\n3\n2\n4\n");
}
