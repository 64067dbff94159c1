//! What the reader has to say: what it skipped or guessed, or what is wrong with the input.

use super::offers::Offer;
use super::source::Source;

#[derive(Default)]
pub struct Notes {
    /// Each kind of thing that was skipped, and the first few of its kind.
    skipped: Vec<(&'static str, Vec<String>)>,
    guesses: Vec<String>,
}

impl Notes {
    const NAMED: usize = 4;

    /// `what` is a phrase with `{}` for the things' names.
    pub fn skip(&mut self, what: &'static str, name: impl FnOnce() -> String) {
        match self.skipped.iter_mut().find(|(kind, _)| *kind == what) {
            None => self.skipped.push((what, vec![name()])),
            Some((_, names)) if names.len() <= Self::NAMED => names.push(name()),
            Some(_) => (),
        }
    }

    pub fn skip_others(&mut self, sources: &[Source], chosen: &[usize]) {
        for place in (0..sources.len()).filter(|place| chosen.binary_search(place).is_err()) {
            self.skip("{}", || sources[place].shown());
        }
    }

    pub fn forget(&mut self, what: &str) {
        self.skipped.retain(|(kind, _)| *kind != what);
    }

    pub fn guess(&mut self, note: impl Into<String>) {
        self.guesses.push(note.into());
    }

    pub fn line(&self) -> Option<String> {
        let skipped = self.skipped.iter().map(|(what, names)| {
            let more = if names.len() > Self::NAMED { " and more" } else { "" };
            let names = names[..names.len().min(Self::NAMED)].join(", ") + more;
            format!("skipped {}", what.replace("{}", &names))
        });
        let notes = Vec::from_iter(skipped.chain(self.guesses.iter().cloned()));
        (!notes.is_empty()).then(|| notes.join("; "))
    }
}

#[derive(Debug)]
pub struct Problem {
    pub line: Option<usize>,
    pub message: String,
    pub offers: Vec<Offer>,
}

pub type Result<T, E = Problem> = std::result::Result<T, E>;

impl Problem {
    pub fn at(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::from(message) }
    }

    /// For a problem in a piece of the text that has so many lines above it.
    pub fn below(self, lines: usize) -> Self {
        Self { line: self.line.map(|line| line + lines), ..self }
    }
}

impl<T: Into<String>> From<T> for Problem {
    fn from(message: T) -> Self {
        Self { line: None, message: message.into(), offers: Vec::new() }
    }
}
