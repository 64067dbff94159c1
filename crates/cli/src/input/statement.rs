//! Knows the ways in which a list is a whole value. Whatever it does not know may change the list.

use super::tokens::{QUOTES, is_rule};

/// The functions that make a list of their arguments, or of their one list.
const MAKERS: &str = "c array Array Array.of Array.from np.array np.asarray numpy.array \
    torch.tensor tensor pd.Series list tuple deque @ Object.freeze Int32Array Int32Array.of \
    List.of Arrays.asList ArrayList IntStream.of listOf mutableListOf arrayListOf arrayOf intArrayOf \
    List Seq Vector ArrayBuffer ListBuffer";
/// These do so only with braces: `vector<int>(4, 5)` is four fives.
const CONTAINERS: &str = "vector std::vector std::array";

pub fn is_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c))
}

/// The text without its sizes and type arguments, such as `[4]` and `<int>`. `["key"]` stays.
fn untyped(text: &str) -> String {
    let pieces = text.split_inclusive(['[', '<', ']', '>']);
    let kept = pieces.filter(|piece| !piece.ends_with([']', '>']) || piece.contains(QUOTES));
    kept.map(|piece| piece.replace(['[', '<'], " ")).collect()
}

/// The name that the text ends in: `a` of `int a[4]`, and `Row 1` of `Take Row 1`.
fn last_name(text: &str) -> String {
    let text = untyped(text);
    let mut words = text.rsplit(|c| !is_name(c)).filter(|word| !matches!(*word, "" | "PROGMEM"));
    match (words.next().unwrap_or_default(), words.next()) {
        (number, Some(word)) if number.starts_with(char::is_numeric) => format!("{word} {number}"),
        (name, _) => name.into(),
    }
}

/// Splits at the last colon that is not one of `::`.
fn at_colon(text: &str) -> Option<(&str, &str)> {
    let is_alone = |&at: &usize| !text[..at].ends_with(':') && !text[at + 1..].starts_with(':');
    let at = text.rmatch_indices(':').map(|(at, _)| at).find(is_alone)?;
    Some((&text[..at], &text[at + 1..]))
}

/// What the start of a statement does with the bracket that follows it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It only names the list, or makes it with one of [`MAKERS`].
    Whole,
    /// It makes the list, as part of something more.
    Maker,
    /// It calls another function. After a space, a word is prose unless it is assigned.
    Call,
    Other,
}

/// The name that the text gives a value, whether it does no more than that, and the text after it.
fn assignment(text: &str) -> (String, bool, &str) {
    let arrow = text.rsplit_once("<-").filter(|(_, rest)| !rest.contains('='));
    if let Some((left, rest)) = arrow.or(text.rsplit_once('=')) {
        // `Input: piles` and `row: Vec<i32>` look the same, so both parts are kept.
        let (first, second) = at_colon(left).unwrap_or((left, ""));
        let is_plain = left.is_empty() || left.ends_with(|c| is_name(c) || " \t:]".contains(c));
        ([last_name(first), last_name(second)].join(": "), is_plain, rest)
    } else if let Some((label, rest)) = at_colon(text) {
        (label.into(), !label.contains('?'), rest)
    } else {
        (String::new(), true, text)
    }
}

/// The name and the role that `text` gives the bracket after it.
pub fn lead(text: &str, bracket: char, holds_lists: bool) -> (String, Role) {
    if text.is_empty() {
        return (String::new(), Role::Whole);
    }
    let (name, is_plain, rest) = assignment(text);
    let (name, rest) = (name.trim_matches(|c| !is_name(c)), bare(rest));
    let words = untyped(rest.trim_start_matches("new "));
    let (words, is_one_word) = (words.trim(), words.split_whitespace().count() < 2);
    let callee = words.rsplit(|c| !is_name(c) && !".!@".contains(c)).next().unwrap_or(words);
    let is_in = |names: &str, name| names.split(' ').any(|known| known == name);
    // R's `c` joins the lists that it is given.
    let makes = |name| bracket != '[' && is_in(MAKERS, name) && !(name == "c" && holds_lists);
    let is_array = is_one_word && (rest.starts_with('[') || rest.ends_with(']'));
    let is_maker = matches!(rest, "" | "&" | "vec!" | "ARRAY")
        || (bracket == '{' && (is_array || is_in(CONTAINERS, words)))
        || makes(words);
    // In C++, `int a[]{8, 15}` and `vector<int> a{8, 15}` need no `=`.
    let declares = rest.ends_with(']') || rest.trim_end_matches(is_name).ends_with("> ");
    let is_call = callee.starts_with(char::is_alphabetic)
        && (!text.ends_with(' ') || (is_one_word && !name.is_empty()));
    let role = match bracket {
        _ if is_maker && is_plain => Role::Whole,
        '{' if declares && name.is_empty() => return (last_name(rest), Role::Whole),
        '(' if makes(callee) => Role::Maker,
        '(' if is_call => Role::Call,
        _ => Role::Other,
    };
    (name.into(), role)
}

/// Whether a line is known to leave the next line a statement of its own.
pub fn is_finished(line: &str) -> bool {
    bare(line).ends_with(|c| is_name(c) || ".!?)]}".contains(c)) || is_rule(line)
}

/// Whether a line is known not to carry on the statement above it, as `.map(f)` would.
pub fn starts_anew(line: &str) -> bool {
    let is_start = |c| is_name(c) || QUOTES.contains(&c) || "[]{}(),;|$@#<>-".contains(c);
    line.starts_with(is_start) || line.starts_with("**") || is_rule(line)
}
