//! Knows the code that computes a row from a list. Whatever it does not know is taken to be harmless.

/// The functions and methods that make another row of what they are given. Letter case tells Python's
/// `sample` from a type called `Sample`, and R's `seq` from Scala's `Seq`.
const CHANGERS: &str = "sorted Sorted sort Sort SORT toSorted reversed reverse Reverse toReversed rev \
    flip shuffle Shuffle shuffled sample choice choices rep repeat tile replicate cumsum map concat \
    Concat concatenate zeros ones full empty randint";
/// These do so only when they are given more than a list.
const CHANGERS_WITH_MORE: &str = "Repeat repmat nCopies filter reshape range Range xrange arange \
    rangeClosed linspace seq fill rand randi randrange runif take drop skip slice";

pub const OPERATORS: [char; 6] = ['*', '+', '-', '/', '%', '^'];

pub fn is_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub fn is_in(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// Whether a call only converts or copies a row's items.
fn keeps(name: &str, arguments: &str) -> bool {
    let keepers = [("map", "(int,"), ("map", "(Number)"), ("slice", "()")];
    keepers.iter().any(|&(kept, start)| name == kept && arguments.starts_with(start))
}

/// Whether a function changes a row. `has_more` says that it is given more than one list.
pub fn by_call(name: &str, arguments: &str, has_more: bool) -> bool {
    name.len() > 2
        && (is_in(CHANGERS, name) || (has_more && is_in(CHANGERS_WITH_MORE, name)))
        && !keeps(name, arguments)
}

/// The same in any letter case, for a method or a call with a list and more. With a capital and no
/// arguments, a method starts a sentence.
pub fn by_name(name: &str, arguments: &str) -> bool {
    let mut changers = CHANGERS.split(' ').chain(CHANGERS_WITH_MORE.split(' '));
    name.len() > 2
        && (name.starts_with(char::is_lowercase) || arguments.starts_with('('))
        && changers.any(|known| known.eq_ignore_ascii_case(name))
        && !keeps(name, arguments)
}

fn by_method(call: &str) -> bool {
    let (name, arguments) = call.split_at(call.find(|c| !is_name(c)).unwrap_or(call.len()));
    by_name(name, arguments)
}

/// Whether what follows a list works on it: a method, a slice, or an operator with one operand.
/// `assigned` says that its line has an `=` or `<-`, without which a dash or a slash is prose.
pub fn from_right(after: &str, assigned: bool) -> bool {
    // Only so far, or a line of many lists would take quadratic time.
    let chain = after.strip_prefix('.').unwrap_or_default().chars().take(64);
    let chain = String::from_iter(chain.take_while(|&c| !" ;[".contains(c)));
    let index = after.strip_prefix('[').filter(|index| !index.starts_with(":]")).unwrap_or("");
    let is_slice = index.trim_start_matches(|c: char| c.is_numeric() || c == '-').starts_with(':');

    let text = after.trim_start().trim_start_matches('.');
    let spaced = text.trim_start_matches(OPERATORS);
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
        "*" | "+" | "++" if operand.is_empty() => assigned,
        "*" | "+" | "++" if is_number => ends || is_even,
        "*" | "+" | "++" => ends && (is_even || assigned) && is_operand,
        "**" | "*-" | "+-" | "-" | "/" | "^" => assigned && ends && is_operand,
        // Before a word, it starts one of MATLAB's comments.
        "%" => assigned && ends && (is_number || is_call || operand.len() - rest.len() == 1),
        _ => false,
    };
    has_operator || is_slice || (!chain.is_empty() && chain.split('.').any(by_method))
}

/// The same for what comes before it.
pub fn from_left(before: &str, assigned: bool) -> bool {
    let text = before.trim_end();
    let spaced = text.strip_suffix('=').unwrap_or(text).trim_end_matches(OPERATORS);
    let (operator, operand) = (&text[spaced.len()..], spaced.trim_end());
    let is_even = before.ends_with(' ') == spaced.ends_with(' ');
    // MATLAB writes `k .* [8 15]`.
    let operand = if assigned { operand.trim_end_matches(['.', ' ']) } else { operand };
    let has_operand = operand.ends_with(|c| is_name(c) || ")]}".contains(c));
    // The operand, if there is one, is all that stands between the `=` and the operator.
    let is_first = || {
        let start = operand.trim_end_matches(|c| is_name(c) || c == '.').trim_end();
        start.ends_with('=') || start.ends_with("<-")
    };
    match operator {
        "*" | "+" | "++" => (is_even || assigned) && has_operand,
        "-" => assigned && is_first(),
        "**" | "/" | "%" | "^" => assigned && has_operand && is_first(),
        "--" => operand.ends_with('<'),
        _ => matches!(operator, "+=" | "*=" | "-="),
    }
}
