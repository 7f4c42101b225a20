//! Undoing what editors and mail programs do to a text file.

/// Windows-1252 from 0x80 to 0x9F; the rest is Latin-1. An encoding library would outweigh this crate.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The text of a file, with `\n` line ends, ASCII punctuation and no mail quoting.
pub fn plain_text(bytes: &[u8]) -> String {
    let text: String =
        decode(bytes).replace("\r\r\n", "\n").replace("\r\n", "\n").chars().filter_map(plain).collect();
    text.lines().map(|line| line.trim_start_matches(['>', ' '])).collect::<Vec<_>>().join("\n")
}

fn decode(bytes: &[u8]) -> String {
    let zeros_from = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    // Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
    let (even, odd, many) = (zeros_from(0), zeros_from(1), bytes.len() / 4);
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if odd > many && even < odd / 2 => utf16(bytes, u16::from_le_bytes),
        _ if even > many && odd < even / 2 => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_windows_1252(bytes),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

/// Decides byte by byte, so that a file edited in both encodings reads too.
fn utf8_or_windows_1252(bytes: &[u8]) -> String {
    let legacy = |&byte: &u8| {
        let special = byte.checked_sub(0x80).and_then(|index| WINDOWS_1252.chars().nth(index.into()));
        special.unwrap_or(char::from(byte))
    };
    bytes
        .utf8_chunks()
        .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(legacy)))
        .collect()
}

fn plain(symbol: char) -> Option<char> {
    Some(match symbol {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' => '"',
        '‘' | '’' | '‚' | '‛' => '\'',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '…' => '.',
        // Padding, the DOS end-of-file mark, soft hyphens, and zero-width and direction marks.
        '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}' => return None,
        // Full-width forms, as East Asian keyboards type them.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(symbol) - 0xfee0)?,
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    })
}
