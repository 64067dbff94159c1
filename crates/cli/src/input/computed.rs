//! Knows the code that computes a row from a list. Whatever it does not know is taken to be harmless.

/// The functions and methods that make a row of what they are given, in small letters.
const CHANGERS: &str = "sorted sort tosorted reversed reverse toreversed rev flip shuffle shuffled \
    sample choice choices rep repeat repmat ncopies tile replicate cumsum map filter concat \
    concatenate reshape range xrange arange rangeclosed linspace seq zeros ones full fill empty \
    rand randi randint randrange runif take drop skip slice";

fn is_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Whether a call changes a row. Converting or copying its items does not.
pub fn by_call(name: &str, arguments: &str) -> bool {
    let keeps = [("map", "(int,"), ("map", "(Number)"), ("slice", "()")];
    name.len() > 2
        && CHANGERS.split(' ').any(|known| known.eq_ignore_ascii_case(name))
        && !keeps.iter().any(|&(kept, start)| name == kept && arguments.starts_with(start))
}

/// Whether what follows a list works on it: a method, a slice, or an operator with one operand.
/// `assigned` says that its line has an `=` or `<-`, without which a dash or a slash is prose.
pub fn from_right(after: &str, assigned: bool) -> bool {
    // Only so far, or a line of many lists would take quadratic time.
    let chain = after.strip_prefix('.').unwrap_or_default().chars().take(64);
    let chain = String::from_iter(chain.take_while(|&c| !" ;[".contains(c)));
    let changes = |call: &str| {
        let (name, arguments) = call.split_at(call.find(|c| !is_name(c)).unwrap_or(call.len()));
        by_call(name, arguments)
    };
    let index = after.strip_prefix('[').filter(|index| !index.starts_with(":]")).unwrap_or("");
    let is_slice = index.trim_start_matches(|c: char| c.is_numeric() || c == '-').starts_with(':');

    let text = after.trim_start().trim_start_matches('.');
    let spaced = text.trim_start_matches(['*', '+', '-', '/', '%', '^']);
    let operand = spaced.trim_start().trim_start_matches('-');
    let rest = operand.trim_start_matches(|c| is_name(c) || c == '.');
    // A word that follows the operand shows a sentence.
    let ends = rest.trim_start().chars().next().is_none_or(|c| ";,()[]{}*+-/".contains(c));
    let is_number = operand.starts_with(|c: char| c.is_ascii_digit());
    // The mark that ends *emphasis* has a space on one side alone.
    let is_even = after.starts_with(' ') == spaced.starts_with(' ');
    let is_operand = operand.starts_with(|c| is_name(c) || "([{".contains(c));
    let is_call = rest.starts_with('(') && rest.len() < operand.len();
    let has_operator = match &text[..text.len() - spaced.len()] {
        "*" | "+" | "++" if operand.is_empty() => assigned && after.starts_with(' '),
        "*" | "+" | "++" if is_number => ends || is_even,
        "*" | "+" | "++" => ends && is_even && is_operand,
        "**" | "*-" | "-" | "/" | "%" | "^" => assigned && ends && (is_number || is_call),
        _ => false,
    };
    has_operator || is_slice || (!chain.is_empty() && chain.split('.').any(changes))
}

/// The same for what comes before it.
pub fn from_left(before: &str, assigned: bool) -> bool {
    let text = before.trim_end();
    let spaced = text.strip_suffix('=').unwrap_or(text).trim_end_matches(['*', '+', '-']);
    let (operator, operand) = (&text[spaced.len()..], spaced.trim_end());
    let is_even = before.ends_with(' ') == spaced.ends_with(' ');
    match operator {
        "*" | "+" | "++" => is_even && operand.ends_with(|c| is_name(c) || ")]}".contains(c)),
        // `= -c(8, 15)`, or `= 9 - c(8, 15)`.
        "-" if assigned && operand.ends_with(['=', '-']) => before.ends_with('-'),
        "-" => assigned && operand.trim_end_matches(char::is_numeric).ends_with("= "),
        _ => matches!(operator, "+=" | "*=" | "-="),
    }
}
