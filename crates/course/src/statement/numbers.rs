//! Shortens the decimals that a model prints, which a person would never write.

/// A number with up to so many decimals stays as it is, and a longer one keeps four that count.
const MAX_DECIMALS: usize = 6;
const KEPT: usize = 4;

/// No number is left with fewer decimals than are `demanded`.
pub(super) fn rounded(text: &str, demanded: usize) -> String {
    let is_of_a_number = |c: char| c.is_ascii_digit() || c == '.';
    let piece = |piece: &str| {
        let number = piece.trim_end_matches(|c: char| !c.is_ascii_digit());
        let Some(((whole, decimals), value)) =
            number.split_once('.').zip(number.parse::<f64>().ok())
        else {
            return piece.to_string();
        };
        let zeros =
            if whole == "0" { decimals.len() - decimals.trim_start_matches('0').len() } else { 0 };
        let places = demanded.max(zeros + KEPT);
        match decimals.len() > places.max(MAX_DECIMALS) {
            true => format!("{value:.places$}{}", &piece[number.len()..]),
            false => piece.to_string(),
        }
    };
    text.split_inclusive(|c: char| !is_of_a_number(c)).map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_long_decimals_are_rounded() {
        let text = "Media: 2.013888888888889. 0.00001234567 y -3.141593, 31.12.2026 12345678901";
        assert_eq!(
            rounded(text, 2),
            "Media: 2.0139. 0.00001235 y -3.141593, 31.12.2026 12345678901"
        );
        assert_eq!(rounded("2.013888888888889", 8), "2.01388889");
    }
}
