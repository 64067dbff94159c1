//! Cuts text into lines, and lines into tokens.

use super::Problem;
use super::number::is_sign;

/// A line without its comment.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    /// What should be a number, or several with bare commas between them.
    Word {
        text: &'a str,
        quoted: bool,
    },
    Space(&'a str),
    Delimiter(char),
    Open(char),
    Close(char),
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines).map(|(number, text)| Line {
        number,
        text: without_comment(text.trim_start_matches('\u{feff}')).trim(),
    })
}

fn without_comment(line: &str) -> &str {
    if line.starts_with("```") {
        return "";
    }
    let starts_comment = |&(at, _): &(usize, &str)| {
        let (before, rest) = line.split_at(at);
        if rest.starts_with('/') {
            return rest.starts_with("//");
        }
        // `#N/A` and `#REF!` stand where a spreadsheet should have had a coin.
        let mut name = rest[1..].chars().skip_while(|c| c.is_uppercase() || "/0".contains(*c));
        let cell_error = rest.starts_with("#N/A") || matches!(name.next(), Some('!' | '?'));
        let after_gap = before.chars().next_back().is_none_or(|c| c.is_whitespace() && c != '\t');
        let before_gap = rest[1..].starts_with(' ');
        !cell_error && (after_gap || before_gap)
    };
    line.match_indices(['#', '/']).find(starts_comment).map_or(line, |(at, _)| &line[..at])
}

fn punctuation(c: char) -> Option<Token<'static>> {
    match c {
        ',' | ';' | '|' => Some(Token::Delimiter(c)),
        '[' | '{' | '(' => Some(Token::Open(c)),
        ']' | '}' | ')' => Some(Token::Close(c)),
        _ => None,
    }
}

fn word_len(text: &str) -> usize {
    let ends_word = |&(at, c): &(usize, char)| {
        let bare_comma = c == ','
            && text[..at].ends_with(|c: char| c.is_ascii_digit())
            && text[at + 1..].starts_with(|c: char| c.is_ascii_digit() || is_sign(c));
        !bare_comma && (c.is_whitespace() || punctuation(c).is_some())
    };
    text.char_indices().find(ends_word).map_or(text.len(), |(at, _)| at)
}

impl<'a> Line<'a> {
    pub fn problem(self, message: impl Into<String>) -> Problem {
        Problem { line: Some(self.number), message: message.into() }
    }

    /// CSV writers mark a hole in a single column in this way, as a blank line would be lost.
    pub fn is_empty_cell(self) -> bool {
        self.text == "\"\""
    }

    pub fn tokens(self) -> impl Iterator<Item = Token<'a>> {
        let mut rest = self.text;
        let tokens = std::iter::from_fn(move || {
            let first = rest.chars().next()?;
            let (token, len) = if let Some(token) = punctuation(first) {
                (token, 1)
            } else if first.is_whitespace() {
                let len = rest.len() - rest.trim_start().len();
                (Token::Space(&rest[..len]), len)
            } else {
                let len = word_len(rest);
                let text = rest[..len].trim_matches(['"', '\'', '“', '”', '‘', '’']);
                (Token::Word { text, quoted: text.len() < len }, len)
            };
            rest = &rest[len..];
            Some(token)
        });
        tokens.filter(|token| !matches!(token, Token::Word { text: "", .. }))
    }

    /// Each would-be number of the line.
    pub fn words(self) -> impl Iterator<Item = &'a str> {
        let words = self.tokens().filter_map(|token| match token {
            Token::Word { text, .. } => Some(text),
            _ => None,
        });
        words.flat_map(|word| word.split(','))
    }
}
