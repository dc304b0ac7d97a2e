//! The standard spelling of a numeral, and the rule that any other breaks.

use super::{MAX, RomanError, to_roman, value_of};
use crate::steps::Steps;

/// A rule of Roman spelling.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    /// This symbol, which is V, L or D, appears only once.
    NeverRepeats(char),
    /// This symbol, which is I, X or C, stands at most three times in a row.
    AtMostThree(char),
    /// This symbol, which is V, L or D, is never subtracted.
    NeverSubtracts(char),
    /// I, X and C are subtracted only from the next two symbols.
    SubtractsOnlyFrom {
        /// The symbol that was subtracted from one too great.
        symbol: char,
        /// The two that it may be subtracted from.
        allowed: [char; 2],
    },
    /// Only one symbol is subtracted at a time, which `IIX` breaks.
    SubtractsOnce,
    /// Thousands, hundreds, tens and units come in that order, each once, which `IXIV` breaks.
    InOrder,
}

/// The numeral in upper-case ASCII, with Unicode numerals such as `Ⅻ` spelled out.
pub(super) fn plain_letters(text: &str) -> Result<String, RomanError> {
    const UNICODE: [&str; 16] = [
        "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "L", "C", "D",
        "M",
    ];
    let mut letters = String::new();
    for c in text.chars() {
        match c {
            // Unicode has those sixteen in upper case, and right after them in lower case.
            'Ⅰ'..='ⅿ' => letters.push_str(UNICODE[(c as usize - 'Ⅰ' as usize) % 16]),
            _ if value_of(c.to_ascii_uppercase()) > 0 => letters.push(c.to_ascii_uppercase()),
            // This is how an I with a line over it is usually stored.
            'Ī' | 'ī' => return Err(RomanError::NotASymbol('\u{304}')),
            _ => return Err(RomanError::NotASymbol(c)),
        }
    }
    Ok(letters)
}

/// The value of `letters`, which add up to `total`, if they are its standard spelling.
pub(super) fn check(letters: &str, total: i64, max: u32) -> Result<u32, RomanError> {
    let number = u32::try_from(total).ok().filter(|&number| number <= MAX);
    let mut standard = String::new();
    if let Some(number) = number {
        to_roman(number, &mut standard, &mut Steps::off()).ok();
    }
    let in_range = number.filter(|&number| number <= max);
    if letters == standard {
        return in_range.ok_or(RomanError::OutOfRange);
    }
    let symbols: Vec<char> = letters.chars().collect();
    let is_plain = has_one_reading(&symbols);
    if is_plain && in_range.is_none() {
        return Err(RomanError::OutOfRange);
    }
    Err(RomanError::Misspelled {
        rule: broken_rule(&symbols),
        meant: in_range.filter(|_| is_plain),
    })
}

fn broken_rule(symbols: &[char]) -> Rule {
    let subtracts = |pair: &[char]| value_of(pair[0]) < value_of(pair[1]);
    for pair in symbols.windows(2).filter(|pair| subtracts(pair)) {
        let (symbol, allowed) = match pair[0] {
            'I' => ('I', ['V', 'X']),
            'X' => ('X', ['L', 'C']),
            'C' => ('C', ['D', 'M']),
            five => return Rule::NeverSubtracts(five),
        };
        if !allowed.contains(&pair[1]) {
            return Rule::SubtractsOnlyFrom { symbol, allowed };
        }
    }
    for five in ['V', 'L', 'D'] {
        if symbols.iter().filter(|&&symbol| symbol == five).count() > 1 {
            return Rule::NeverRepeats(five);
        }
    }
    for one in ['I', 'X', 'C'] {
        if symbols.windows(4).any(|run| run == [one; 4]) {
            return Rule::AtMostThree(one);
        }
    }
    if symbols.windows(3).any(|run| run[0] == run[1] && subtracts(&run[1..])) {
        return Rule::SubtractsOnce;
    }
    Rule::InOrder
}

/// `IIII` and `IL` can mean only one number. `IIX` could be 8 or 10, and `IVI` 5 or 6.
fn has_one_reading(mut symbols: &[char]) -> bool {
    let mut ceiling = i64::MAX;
    while let [first, rest @ ..] = symbols {
        let value = value_of(*first);
        let next = rest.first().map_or(0, |&next| value_of(next));
        let is_pair = value < next;
        if value > ceiling || is_pair && next - value > ceiling {
            return false;
        }
        (ceiling, symbols) = if is_pair { (value - 1, &rest[1..]) } else { (value, rest) };
    }
    true
}

#[cfg(test)]
mod tests {
    use super::Rule::*;
    use super::*;
    use crate::roman::{Value, read};

    #[test]
    fn a_misspelling_gets_its_rule_and_any_plain_meaning() {
        let only_from = |symbol, allowed| SubtractsOnlyFrom { symbol, allowed };
        for (text, rule, meant) in [
            ("IIII", AtMostThree('I'), Some(4)),
            ("MDCCCCX", AtMostThree('C'), Some(1910)),
            ("VV", NeverRepeats('V'), Some(10)),
            ("VIV", NeverRepeats('V'), Some(9)),
            ("VL", NeverSubtracts('V'), Some(45)),
            ("MIM", only_from('I', ['V', 'X']), Some(1999)),
            ("XM", only_from('X', ['L', 'C']), Some(990)),
            ("IIX", SubtractsOnce, None),
            ("IVI", InOrder, None),
            ("CMCM", InOrder, None),
        ] {
            let refusal = RomanError::Misspelled { rule, meant };
            assert_eq!(read(text, MAX, &mut Steps::off()), Err(refusal), "{text}");
        }
    }

    #[test]
    fn unicode_numerals_are_read() {
        for (text, number) in [("Ⅰ", 1), ("Ⅻ", 12), ("ⅷ", 8), ("ⅯⅭⅯⅩⅭⅣ", 1994), ("ⅿXⅳ", 1014)]
        {
            assert_eq!(read(text, MAX, &mut Steps::off()), Ok(Value::Numeral(number)), "{text}");
        }
    }
}
