//! The marks that editors and mail programs put in place of plain ones.

/// A mark whose shape is lost, as in UTF-16 without a byte-order mark. Its place in the grammar tells whether it
/// is a quote, a dash or a space.
pub const UNCLEAR: char = char::REPLACEMENT_CHARACTER;

/// What may stand between any two parts of a record.
pub const GAPS: [char; 3] = [' ', '\n', UNCLEAR];

/// The text with `\n` line ends, ASCII punctuation and no mail quoting.
pub fn plain_text(text: &str) -> String {
    let text = text.replace('\0', "").replace("\r\r\n", "\n").replace("\r\n", "\n");
    let text: String = text.chars().filter_map(plain).collect();
    text.lines().map(without_mail_quoting).collect::<Vec<_>>().join("\n")
}

/// Puts free text on one line. An unclear mark becomes `?`, as nothing there tells what it stood for.
pub fn one_line(text: &str) -> String {
    text.replace(UNCLEAR, "?").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn without_mail_quoting(line: &str) -> &str {
    let margin = &line[..line.len() - line.trim_start_matches(['>', ' ', UNCLEAR]).len()];
    line[margin.rfind('>').map_or(0, |last| last + 1)..].trim_start_matches(' ')
}

fn plain(symbol: char) -> Option<char> {
    Some(match symbol {
        ' '..='~' => symbol,
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' => '"',
        '‘' | '’' | '‚' | '‛' => '\'',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '…' => '.',
        // Soft hyphens, and zero-width and direction marks.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}' => return None,
        // Full-width forms, as East Asian keyboards type them.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(symbol) - 0xfee0)?,
        _ if symbol.is_whitespace() => ' ',
        _ if symbol.is_control() => UNCLEAR,
        _ => symbol,
    })
}
