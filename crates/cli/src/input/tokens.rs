//! Cuts text into lines, and lines into tokens.

use super::digits::is_sign;
use super::notes::Problem;
use super::number::is_numberish;

/// The most bytes of words above the coins.
pub const MOST_HEADING: usize = 4 << 20;
pub const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// The errors of spreadsheets, in their various languages, that no `!`, `?` or `/` gives away.
const ERROR_CELLS: &str =
    "NV NA NAN YOK HIÁNYZIK NEDOSTUPNÝ NENÍ_K_DISPOZICI GETTING_DATA REF VALUE NAME NUM NULL";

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

/// The lines that are yet to be read. They end in LF, CRLF or CR.
#[derive(Clone, Default)]
pub struct Lines<'a> {
    pub rest: &'a str,
    /// The number of the last line that was read.
    pub number: usize,
}

pub fn lines(text: &str) -> Lines<'_> {
    Lines { rest: text, number: 0 }
}

/// Where `part` starts in `text`, of which it is a slice.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

impl Lines<'_> {
    /// Passes a line of `len` bytes, and its end.
    pub fn pass(&mut self, len: usize) {
        let end = if self.rest.as_bytes()[len..].starts_with(b"\r\n") { 2 } else { 1 };
        (self.rest, self.number) =
            (self.rest.get(len + end..).unwrap_or_default(), self.number + 1);
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline(always)] // a third of the time of short lines
    fn next(&mut self) -> Option<Line<'a>> {
        let rest = Some(self.rest).filter(|rest| !rest.is_empty())?;
        // Most lines are a few bytes, which a plain loop passes sooner than `memchr` starts.
        let is_special = |byte| matches!(byte, b'\n' | b'\r' | b'#' | b'/' | b'`');
        let (len, marked) = match rest.bytes().take(16).position(is_special) {
            Some(len) if rest.as_bytes()[len].is_ascii_control() => (len, false),
            _ => (memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()), true),
        };
        self.pass(len);
        let (raw, line) = (&rest[..len], rest[..len].trim_start());
        let (text, comment) =
            line.split_at(marked.then(|| comment_start(line)).flatten().unwrap_or(line.len()));
        Some(Line { number: self.number, raw, text: text.trim_end(), comment })
    }
}

fn comment_start(line: &str) -> Option<usize> {
    if line.starts_with("```") {
        return Some(0);
    }
    let starts_comment = |&at: &usize| {
        let (before, rest) = line.split_at(at);
        let after_gap = at == 0 || before.ends_with(|c: char| c.is_whitespace() && c != '\t');
        let before_gap = rest[1..].starts_with(' ') && !before.ends_with('#');
        if rest.starts_with('/') { rest.starts_with("//") } else { after_gap || before_gap }
    };
    let at = memchr::memchr2_iter(b'#', b'/', line.as_bytes()).find(starts_comment)?;
    // In Markdown's `| # | coin |`, the mark is the first cell.
    let is_cell = line[..at].trim_end() == "|" && line[at..].contains('|');
    (!is_cell && !line[at..].strip_prefix('#').is_some_and(starts_with_error_cell)).then_some(at)
}

/// Whether what follows a # is a spreadsheet's error, or the #s of a cell that is too narrow. A
/// comment may start in the same way, but then words follow.
fn starts_with_error_cell(text: &str) -> bool {
    let ends_cell = |c: char| c.is_whitespace() || punctuation(c).is_some();
    let (name, after) = text.split_at(text.find(ends_cell).unwrap_or(text.len()));
    let capitals = name.starts_with(|c: char| !c.is_ascii_digit())
        && name.contains(char::is_uppercase)
        && !name.contains(char::is_lowercase);
    // Some databases write theirs in small letters.
    let is_known = ERROR_CELLS.split(' ').any(|known| known == name)
        || ["error", "n/a"].iter().any(|known| known.eq_ignore_ascii_case(name));
    let words_follow = after.starts_with(' ') && after.contains(char::is_lowercase);
    (capitals && name.contains(['!', '?', '/']))
        || (!words_follow && (name.ends_with(['!', '?']) || is_ruler(name) || is_known))
}

pub fn is_ruler(text: &str) -> bool {
    text.len() > 1 && text.bytes().all(|byte| byte == b'#')
}

/// Tells words from a line of coins with a typo.
pub fn is_words(line: Line) -> bool {
    let (mut names, mut numbers, mut spelled, mut after_number) = (0, 0, false, false);
    // Dashes and the like, which may rule off a title or stand in it, count for nothing.
    for word in line.words().take(MOST_HEADING).filter(|word| word.contains(char::is_alphanumeric))
    {
        let numberish = is_numberish(word);
        if numberish && (names == 0 || after_number) {
            return false;
        }
        after_number = numberish;
        *(if numberish { &mut numbers } else { &mut names }) += 1;
        spelled = spelled || (!numberish && word.matches(char::is_alphabetic).nth(2).is_some());
    }
    match names {
        0 => is_rule(line.text),
        // `Round 2`, but not `xy 2`.
        _ if numbers > 0 => spelled && !line.text.contains(['=', '[', '{']),
        // `coins`, `n` and `c1,c2`, but not `x2`.
        _ => spelled || names > 1 || !line.text.contains(char::is_numeric),
    }
}

/// A line that is drawn under a title or a table's header.
pub fn is_rule(text: &str) -> bool {
    text.len() > 2
        && !text.contains(char::is_alphanumeric)
        && ["---", "===", "***", "___"].iter().any(|rule| text.contains(rule))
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

    /// Whether it has nothing but blanks, delimiters and quotes.
    pub fn is_blank(self) -> bool {
        self.text.chars().all(|c| c.is_whitespace() || ",;|".contains(c) || QUOTES.contains(&c))
    }

    pub fn starts_with_bar(self) -> bool {
        self.text.starts_with('|')
    }

    /// How many tabs it starts with.
    pub fn indent(self) -> usize {
        let blanks = self.raw.bytes().take_while(|byte| b" \t".contains(byte));
        blanks.filter(|&byte| byte == b'\t').count()
    }

    /// A comment with no space after its #, which may not have been meant as one.
    pub fn has_doubtful_comment(self) -> bool {
        let text = self.comment.strip_prefix('#').unwrap_or_default().trim_start_matches('#');
        text.starts_with(|c: char| !c.is_whitespace())
    }

    pub fn tokens(self) -> Tokens<'a> {
        Tokens { rest: self.text }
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

pub struct Tokens<'a> {
    pub rest: &'a str,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline(always)] // half the time of a long list
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let (rest, first) = (self.rest, self.rest.chars().next()?);
            let (token, len) = if let Some(token) = punctuation(first) {
                (token, 1)
            } else if first.is_whitespace() {
                let len = rest.len() - rest.trim_start().len();
                (Token::Space(&rest[..len]), len)
            } else {
                let len = word_len(rest);
                let text = rest[..len].trim_matches(QUOTES);
                (Token::Word { text, quoted: text.len() < len }, len)
            };
            self.rest = &rest[len..];
            if !matches!(token, Token::Word { text: "", .. }) {
                return Some(token);
            }
        }
    }
}
