//! The worth of each legal move.

use core::iter::FusedIterator;

use crate::{Error, LegalMoves, MAX_TAKE, Move, Player, Rules, Score, front, row, solve};

/// A legal move, and where it leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MoveOption {
    /// The move.
    pub mv: Move,
    /// The final score if both players play their best after it.
    pub score: Score,
}

/// Each legal move once, by `index` and then `count`, with its final score. Linear time.
///
/// # Errors
/// [`Error::TooManyCoins`].
///
/// ```
/// use coingame_core::{Rules, analyze};
///
/// let options = analyze(Rules::Ends, &[3, 5, 1, 2])?;
/// assert!(options.map(|option| (option.mv.index, option.score.first)).eq([(0, 5), (3, 7)]));
/// # Ok::<(), coingame_core::Error>(())
/// ```
#[inline]
pub fn analyze(rules: Rules, coins: &[i32]) -> Result<Analysis, Error> {
    row::checked_len(coins)?;
    Ok(Analysis::of_row(rules, coins))
}

/// An iterator over a position's [`MoveOption`]s. There are at most [`MAX_TAKE`].
#[derive(Clone, Debug)]
pub struct Analysis {
    moves: LegalMoves,
    next: usize,
    mover: Player,
    /// The final score if the mover got every coin that is left.
    taking_all: Score,
    /// What the opponent gets from those coins after each move.
    replies: [i64; MAX_TAKE as usize],
}

impl Analysis {
    /// For the position in which `coins` are left, `mover` has `moves`, and `taken` is gone.
    #[inline(always)]
    pub(crate) fn new(
        rules: Rules,
        coins: &[i32],
        moves: LegalMoves,
        mover: Player,
        taken: Score,
    ) -> Self {
        let taking_all = taken.plus(mover, row::total(coins));
        let mut analysis = Self { moves, next: 0, mover, taking_all, replies: [0; _] };
        find_replies(rules, coins, &mut analysis.replies);
        analysis
    }

    /// For the start of a row whose length is known to be good.
    #[inline(always)]
    pub(crate) fn of_row(rules: Rules, coins: &[i32]) -> Self {
        let moves = LegalMoves::new(rules, 0..coins.len() as u32);
        Self::new(rules, coins, moves, Player::First, Score::default())
    }

    /// The first of the options that give the mover the most.
    pub(crate) fn best(&self) -> Result<MoveOption, Error> {
        let options = self.moves.clone().zip(&self.replies);
        let (mv, &reply) = options.min_by_key(|&(_, reply)| reply).ok_or(Error::GameOver)?;
        Ok(self.option(mv, reply))
    }

    fn option(&self, mv: Move, reply: i64) -> MoveOption {
        let score = self.taking_all.plus(self.mover, -reply).plus(self.mover.opponent(), reply);
        MoveOption { mv, score }
    }
}

fn find_replies(rules: Rules, coins: &[i32], replies: &mut [i64; MAX_TAKE as usize]) {
    match rules {
        Rules::Ends => {
            for (reply, split) in replies.iter_mut().zip([coins.split_first(), coins.split_last()])
            {
                *reply = split.map_or(0, |(_, rest)| solve::score(rules, rest).first);
            }
        }
        Rules::Front(max_take) => front::replies(coins, max_take, replies),
    }
}

impl Iterator for Analysis {
    type Item = MoveOption;

    fn next(&mut self) -> Option<MoveOption> {
        let (mv, &reply) = self.moves.next().zip(self.replies.get(self.next))?;
        self.next += 1;
        Some(self.option(mv, reply))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.moves.size_hint()
    }
}

impl ExactSizeIterator for Analysis {
    fn len(&self) -> usize {
        self.moves.len()
    }
}

impl FusedIterator for Analysis {}
