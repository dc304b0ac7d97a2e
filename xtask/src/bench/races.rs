//! Who races whom, on what, and how fast is fast enough.

use super::inputs::Input;

pub(super) struct Race {
    pub(super) work: &'static str,
    pub(super) input: Input,
    /// Whether both write to a pipe, as a filter usually does, and not to a file.
    pub(super) to_pipe: bool,
    pub(super) ours: &'static [&'static str],
    pub(super) peer: Peer,
    /// Whether our output and the peer's say the same.
    pub(super) agree: fn(&str, &str) -> bool,
    /// The least that our speed over the peer's should be.
    pub(super) bar: f64,
}

pub(super) struct Peer {
    pub(super) name: &'static str,
    pub(super) command: &'static [&'static str],
    /// A command that succeeds if the peer is installed.
    pub(super) probe: &'static [&'static str],
    pub(super) install: &'static str,
}

const MILLION: u32 = 1_000_000;

pub(super) const TO_BINARY: &[&str] = &["baseconv", "--to", "2"];

pub(super) const FILTERS: [(&[&str], Input); 4] = [
    (&["nextdate"], Input::Dates(10 * MILLION)),
    (TO_BINARY, Input::Words(10 * MILLION)),
    (&["calc"], Input::Sums(10 * MILLION)),
    (&["roman"], Input::Years(10 * MILLION)),
];

pub(super) const RACES: [Race; 9] = [
    NEXTDATE,
    Race { work: "nextdate, the same dates to a pipe", to_pipe: true, ..NEXTDATE },
    Race {
        work: "baseconv, 1,000,000 32-bit numbers to binary",
        input: Input::Words(MILLION),
        to_pipe: false,
        ours: TO_BINARY,
        peer: mawk(
            "a mawk division loop",
            &["mawk", r#"{n = $1; s = ""; do {s = n % 2 s; n = int(n / 2)} while (n); print s}"#],
        ),
        agree: same_text,
        bar: 25.0,
    },
    Race {
        work: "calc, 1,000,000 lines of `a*b+c`",
        input: Input::Sums(MILLION),
        to_pipe: false,
        ours: &["calc"],
        peer: Peer {
            name: "`bc -q`",
            command: &["bc", "-q"],
            probe: &["bc", "--version"],
            install: "apt-get install bc",
        },
        agree: same_text,
        bar: 8.0,
    },
    Race {
        work: "calc, the same lines",
        input: Input::Sums(MILLION),
        to_pipe: false,
        ours: &["calc"],
        peer: mawk("mawk, splitting fields", &["mawk", "-F[*+]", "{print $1*$2+$3}"]),
        agree: same_text,
        bar: 1.0,
    },
    Race {
        work: "roman, 1,000,000 numbers",
        input: Input::Years(MILLION),
        to_pipe: false,
        ours: &["roman"],
        peer: Peer {
            name: "Python's `roman`",
            command: &["python3", "numerals.py"],
            probe: &["python3", "-c", "from roman import toRoman"],
            install: "pip install roman",
        },
        agree: same_text,
        bar: 12.0,
    },
    Race {
        work: "baseconv, one number of 1,000,000 digits to binary",
        input: Input::Digits(MILLION),
        to_pipe: false,
        ours: TO_BINARY,
        peer: Peer {
            name: "GMP (gmpy2)",
            command: &["python3", "binary.py"],
            probe: &["python3", "-c", "import gmpy2"],
            install: "pip install gmpy2",
        },
        agree: same_text,
        bar: 0.3,
    },
    Race {
        work: "`dice --simulate 500000`",
        input: Input::Nothing,
        to_pipe: false,
        ours: &["dice", "--seed", "1", "--simulate", "500000"],
        peer: Peer {
            name: "a Python loop with `randint`",
            command: &["python3", "dice_loop.py", "500000"],
            probe: &["python3", "--version"],
            install: "apt-get install python3",
        },
        agree: same_mean,
        bar: 100.0,
    },
    Race {
        work: "`dice --simulate 2000000`",
        input: Input::Nothing,
        to_pipe: false,
        ours: &["dice", "--seed", "1", "--simulate", "2000000"],
        peer: Peer {
            name: "numpy, vectorised across games",
            command: &["python3", "dice_numpy.py", "2000000"],
            probe: &["python3", "-c", "import numpy"],
            install: "pip install numpy",
        },
        agree: same_mean,
        bar: 1.0,
    },
];

const NEXTDATE: Race = Race {
    work: "nextdate, 1,000,000 ISO dates",
    input: Input::Dates(MILLION),
    to_pipe: false,
    ours: &["nextdate"],
    peer: Peer {
        name: "`dateutils.dadd +1d`",
        command: &["dateutils.dadd", "+1d"],
        probe: &["dateutils.dadd", "--version"],
        install: "apt-get install dateutils",
    },
    agree: same_text,
    bar: 4.0,
};

const fn mawk(name: &'static str, command: &'static [&'static str]) -> Peer {
    Peer { name, command, probe: &["mawk", "BEGIN {}"], install: "apt-get install mawk" }
}

fn same_text(ours: &str, theirs: &str) -> bool {
    !ours.is_empty() && ours == theirs
}

/// The generators differ, so the mean lengths agree only within sampling error: 0.15 is about
/// five standard errors of their difference at 500,000 games.
fn same_mean(ours: &str, theirs: &str) -> bool {
    let row = ours.lines().find(|line| line.contains("Rondas por partida"));
    let means = [row.and_then(|row| row.split('|').nth(2)), Some(theirs)];
    match means.map(|mean| mean?.trim().parse::<f64>().ok()) {
        [Some(ours), Some(theirs)] => (ours - theirs).abs() < 0.15,
        _ => false,
    }
}
