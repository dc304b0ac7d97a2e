//! Text as students' editors save it, and as their programs print it.

/// UTF-8, UTF-16 with its mark, or else line by line one of the two code pages of a Spanish Windows.
pub(crate) fn leniently(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> =
            bytes[2..].chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            bytes.split_inclusive(|&byte| byte == b'\n').map(line).collect()
        }
    }
}

fn line(bytes: &[u8]) -> String {
    if let Ok(text) = std::str::from_utf8(bytes) {
        return text.to_string();
    }
    let letter = |(at, &byte): (usize, &u8)| match byte {
        // These are accents in code page 850, and nothing that Spanish uses in Latin-1.
        0x82 => 'é',
        0xa2 => 'ó',
        0xa3 => 'ú',
        0xa4 => 'ñ',
        0xa5 => 'Ñ',
        0xa8 => '¿',
        0xad => '¡',
        0xd6 => 'Í',
        // These two are `í` and `á` inside a word, and `¡` and a space before one.
        0xa0 | 0xa1 if at > 0 && bytes[at - 1].is_ascii_alphabetic() => {
            ['á', 'í'][usize::from(byte - 0xa0)]
        }
        0x80..=0x9f => '?',
        _ => char::from(byte),
    };
    bytes.iter().enumerate().map(letter).collect()
}

/// PSeInt reads nothing else.
pub(crate) fn to_latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_code_pages_give_the_same_spanish() {
        assert_eq!(leniently(b"\xa1Fr\xedo, n\xfamero!\n"), "¡Frío, número!\n");
        assert_eq!(leniently(b"\xadFr\xa1o, n\xa3mero!\n"), "¡Frío, número!\n");
        assert_eq!(leniently("\u{feff}año".as_bytes()), "año");
    }
}
