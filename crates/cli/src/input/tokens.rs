//! Cuts text into lines, and lines into tokens.

use super::digits::is_sign;
use super::problem::Problem;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub raw: &'a str,
    /// Without the comment, and trimmed.
    pub text: &'a str,
    pub comment: &'a str,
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
    (1..).zip(text.split_terminator('\n')).map(|(number, raw)| {
        let (text, comment) = raw.split_at(comment_start(raw).unwrap_or(raw.len()));
        Line { number, raw, text: text.trim(), comment }
    })
}

fn comment_start(line: &str) -> Option<usize> {
    if line.starts_with("```") {
        return Some(0);
    }
    // On a long line these searches are far faster than the one below.
    if line.len() > 64 && !line.contains('#') && !line.contains('/') {
        return None;
    }
    let starts_comment = |&at: &usize| {
        let (before, rest) = line.split_at(at);
        if rest.starts_with('/') {
            return rest.starts_with("//");
        }
        let after_gap = before.trim_start().is_empty()
            || before.ends_with(|c: char| c.is_whitespace() && c != '\t');
        let before_gap = rest[1..].starts_with(' ') && !before.ends_with('#');
        (after_gap || before_gap) && !starts_with_error_cell(rest)
    };
    let marks = line.bytes().enumerate().filter(|&(_, byte)| byte == b'#' || byte == b'/');
    marks.map(|(at, _)| at).find(starts_comment)
}

/// In every language a spreadsheet's error is a # and capitals, or just #s where a cell is too
/// narrow. A comment may look the same, but then words follow it.
fn starts_with_error_cell(text: &str) -> bool {
    let ends_cell = |c: char| c.is_whitespace() || punctuation(c).is_some();
    let (name, after) = text[1..].split_at(text[1..].find(ends_cell).unwrap_or(text.len() - 1));
    let capitals = name.contains(char::is_uppercase)
        && !name.contains(char::is_lowercase)
        && !name.starts_with(|c: char| c.is_ascii_digit());
    let words_follow = after.starts_with(' ') && after.contains(char::is_lowercase);
    // Some databases write theirs in small letters.
    let worded = name.ends_with(['!', '?']) || ["n/a", "error"].contains(&&*name.to_lowercase());
    (capitals && name.contains(['!', '?', '/']))
        || ((capitals || worded || is_ruler(name)) && !words_follow)
}

pub fn is_ruler(text: &str) -> bool {
    text.len() > 1 && text.bytes().all(|byte| byte == b'#')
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
        let bare_comma = || {
            text.as_bytes()[..at].last().is_some_and(u8::is_ascii_digit)
                && text[at + 1..].starts_with(|c: char| c.is_ascii_digit() || is_sign(c))
        };
        match c {
            '0'..='9' => false,
            ',' => !bare_comma(),
            _ => c.is_whitespace() || punctuation(c).is_some(),
        }
    };
    text.char_indices().find(ends_word).map_or(text.len(), |(at, _)| at)
}

/// The would-be numbers of a word.
pub fn parts(word: &str) -> impl Iterator<Item = &str> {
    // On short parts, a pattern that is a list is twice as fast as a lone character.
    word.split([','])
}

impl<'a> Line<'a> {
    pub fn problem(self, message: impl Into<String>) -> Problem {
        Problem::at(self.number, message)
    }

    /// CSV writers mark a hole in a single column in this way, as a blank line would be lost.
    pub fn is_empty_cell(self) -> bool {
        self.text == "\"\""
    }

    /// Whether it has nothing but blanks and delimiters.
    pub fn is_blank(self) -> bool {
        self.tokens().all(|token| matches!(token, Token::Space(_) | Token::Delimiter(_)))
    }

    /// How many tabs it starts with.
    pub fn indent(self) -> usize {
        self.raw
            .bytes()
            .take_while(|byte| b" \t".contains(byte))
            .filter(|&byte| byte == b'\t')
            .count()
    }

    /// A comment with no space after its #, which may not have been meant as one.
    pub fn doubtful_comment(self) -> Option<&'a str> {
        let text = self.comment.strip_prefix('#')?.trim_start_matches('#');
        text.starts_with(|c: char| !c.is_whitespace()).then_some(self.comment)
    }

    pub fn tokens(self) -> impl Iterator<Item = Token<'a>> + Clone {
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
        words.flat_map(parts)
    }
}
