//! A row of digits that grows to the left. A `String` would shift them all for each new one.

pub(super) struct Digits {
    /// A `u64` has at most 64 digits, in binary.
    row: [u8; 64],
    first: usize,
}

impl Digits {
    pub(super) fn new() -> Digits {
        Digits { row: [0; 64], first: 64 }
    }

    pub(super) fn put_first(&mut self, digit: char) {
        self.first -= 1;
        self.row[self.first % 64] = digit as u8;
    }

    pub(super) fn as_str(&self) -> &str {
        std::str::from_utf8(&self.row[self.first..]).unwrap_or_default()
    }
}
