//! The game and its rules as the input names them: applied, overruled by a flag, or refused.

use clap::ValueEnum;
use coingame_core::MAX_TAKE;

use crate::game::{Ends, Flags, Name};
use crate::words::quoted;

/// What the input may say of a game, as the flags of the same names do.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    Game,
    MaxTake,
    Open,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Game, Self::MaxTake, Self::Open];

    /// The rule that a key or a column stands for.
    pub fn called(key: &str) -> Option<Self> {
        let is = |name| key.eq_ignore_ascii_case(name);
        match () {
            () if is("game") => Some(Self::Game),
            () if is("max_take") || is("maxTake") || is("max-take") || is("max take") => {
                Some(Self::MaxTake)
            }
            () => is("open").then_some(Self::Open),
        }
    }

    pub fn refusal(self, value: &str) -> String {
        let (name, way_out) = match self {
            Self::Game => ("the game", "--game, with any --max-take or --open"),
            Self::MaxTake => ("a max_take of", "--game front with --max-take, or another --game"),
            Self::Open => ("the open end", "--game tray with --open, or another --game"),
        };
        let value = quoted(value.trim_matches([':', '=', '"', ' ']));
        format!("{name} {value} is named where it cannot be applied; give {way_out}")
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether the text has one of these words, or its plural. In `kFrontGame`, each capital starts a word.
fn has_word(text: &str, wanted: [&str; 2]) -> bool {
    let goes_on = |a: &u8, b: &u8| {
        (a.is_ascii_alphabetic() && b.is_ascii_lowercase())
            || (a.is_ascii_uppercase() && b.is_ascii_uppercase())
    };
    let from_a_letter = text.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
    from_a_letter.as_bytes().chunk_by(goes_on).any(|word| {
        let word = word.strip_suffix(b"s").or(word.strip_suffix(b"S")).unwrap_or(word);
        wanted.iter().any(|wanted| word.eq_ignore_ascii_case(wanted.as_bytes()))
    })
}

impl Flags {
    /// Whether these flags leave it to the input to set a rule.
    pub fn leave(&self, rule: Rule) -> bool {
        let may_be = |wanted| self.name.is_none_or(|name| name == wanted);
        match rule {
            Rule::Game => self.name.is_none(),
            Rule::MaxTake => may_be(Name::Front) && self.max_take.is_none(),
            Rule::Open => may_be(Name::Tray) && self.open.is_empty(),
        }
    }

    /// Sets `max_take` or `open` from its text in JSON.
    pub fn apply(&mut self, rule: Rule, value: &str) -> Result<(), &'static str> {
        if rule == Rule::MaxTake {
            let number = value.trim_matches('"').parse::<f64>().ok();
            let most = (1..=MAX_TAKE).find(|&most| number == Some(most.into()));
            self.max_take = Some(most.ok_or("the JSON's max_take is not from 1 to 32")?);
        } else {
            let open =
                words(value).map(|word| Ends::from_str(word, true)).collect::<Result<_, _>>();
            self.open = open.or(Err("the JSON's open ends are not both, left or right"))?;
        }
        Ok(())
    }

    /// For a rule that the input sets in a way that cannot be applied. It is refused, unless a flag
    /// overrules it or the game is played that way anyhow.
    pub fn cannot_apply(&self, rule: Rule, value: &str) -> Result<(), String> {
        let usual_take = if self.name == Some(Name::Front) { "2" } else { "1" };
        let matters = || match rule {
            Rule::Game => has_word(value, ["front", "tray"]),
            Rule::MaxTake => words(value).next().is_some_and(|first| first != usual_take),
            Rule::Open => has_word(value, ["left", "right"]),
        };
        if self.leave(rule) && matters() { Err(rule.refusal(value)) } else { Ok(()) }
    }
}
