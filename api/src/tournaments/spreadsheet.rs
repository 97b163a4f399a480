//! Tables as CSV (RFC 4180) that Excel opens as they are.

use csv::{Terminator, WriterBuilder};

/// Excel reads these as truth values, in English, Dutch and German.
const TRUTH_VALUES: [&str; 6] = ["true", "false", "waar", "onwaar", "wahr", "falsch"];
/// With a number behind it, Excel reads each of these as a date or a sum of money, and so it does the start of one.
const BEFORE_A_NUMBER: &str = "january february march april may june july august september october november december \
    januari februari maart mrt mei juni juli augustus oktober jänner märz mrz mai dezember eur";

pub enum Cell {
    Number(f64),
    Truth(bool),
    Text(String),
}

impl From<u32> for Cell {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

/// How the reader's Excel separates fields, which goes with how it writes a half.
#[derive(Clone, Copy)]
pub enum Dialect {
    Commas,
    Semicolons,
}

impl Dialect {
    /// For a language such as `nl`.
    pub fn of(language: &str) -> Self {
        if matches!(language, "nl" | "de") { Self::Semicolons } else { Self::Commas }
    }
}

pub struct Sheet(Vec<Vec<Cell>>);

impl Sheet {
    pub fn new(headings: impl IntoIterator<Item: Into<String>>, rows: impl Iterator<Item = Vec<Cell>>) -> Self {
        let headings = headings.into_iter().map(|heading| Cell::Text(heading.into())).collect();
        Self([headings].into_iter().chain(rows).collect())
    }

    pub fn write(self, dialect: Dialect) -> csv::Result<Vec<u8>> {
        let (separator, decimal_mark) = match dialect {
            Dialect::Commas => (b',', "."),
            Dialect::Semicolons => (b';', ","),
        };
        let mut out = WriterBuilder::new().delimiter(separator).terminator(Terminator::CRLF).from_writer(Vec::new());
        for row in self.0 {
            out.write_record(row.into_iter().map(|cell| match cell {
                Cell::Number(number) => number.to_string().replace('.', decimal_mark),
                Cell::Truth(truth) => truth.to_string(),
                Cell::Text(text) if could_be_misread(&text) => format!("'{text}"),
                Cell::Text(text) => text,
            }))?;
        }
        let bytes = out.into_inner().map_err(csv::IntoInnerError::into_error)?;
        // Without a byte-order mark Excel garbles accents. With one, a program may take it for a part of the first heading.
        Ok(if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() })
    }
}

/// Excel would take `-A1` for a formula, `007` for a number, `TRUE` for a truth value and `Mar-1` for a date.
fn could_be_misread(text: &str) -> bool {
    let lower = text.to_lowercase();
    let (word, rest) = lower.split_at(lower.find(|letter: char| !letter.is_alphabetic()).unwrap_or(lower.len()));
    let is_before_number =
        rest.trim_start_matches([' ', '-', '/', '.', ',']).starts_with(|it: char| it.is_ascii_digit());
    match word {
        "" => !text.is_empty(),
        _ if is_before_number => word.len() >= 3 && BEFORE_A_NUMBER.split(' ').any(|name| name.starts_with(word)),
        _ => rest.is_empty() && TRUTH_VALUES.contains(&word),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_excel_would_misread_is_marked_as_text() {
        for text in
            ["TRUE", "Onwaar", "falsch", "Mar-1", "MARCH1", "Sept 2", "Mär.3", "mrt/4", "=Anouk", "007", "@a", "-1"]
        {
            assert!(super::could_be_misread(text), "{text}");
        }
        for text in ["", "Mar", "Jan de Vries", "Marco1", "player1", "true north", "Γιώργος", "win 3 red", "round_1"]
        {
            assert!(!super::could_be_misread(text), "{text}");
        }
    }
}
