//! Levels with a given number of traps.
//!
//! Players store seeds, so a puzzle that is found must be the same in every later release. That
//! freezes the plan, and the order that `distance` puts candidates in.

use core::ops::RangeInclusive;
use core::task::Poll;

use super::play_out::{PlayOut, Step};
use super::search::{Plan, Progress, Search};
use crate::{Error, GameOf, Layout, Random};

/// Traps lie anywhere, so no place is favoured.
const PLAN: Plan = Plan { draws: 64, repairs: 255, near_an_end: u32::MAX };

/// What a search does next: begin, solve the coins just drawn, or go on playing them out.
const NEW: u8 = 0;
const DRAWN: u8 = 1;
const PLAYING: u8 = 2;
const ENDED: u8 = 3;

/// How far [`GameOf::deal_puzzle_step`] has come, in at most 64 bytes.
///
/// It holds only integers, so any bytes are a value of it, and zeros are a search that is yet to begin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSearch {
    progress: Progress,
    play_out: PlayOut,
    /// The request and the game at the last step, as [`GameOf::seal`] gives them.
    seal: u32,
    stage: u8,
}

impl PuzzleSearch {
    /// A search that is yet to begin.
    pub const fn new() -> Self {
        Self { progress: Progress::NONE, play_out: PlayOut::new(), seal: 0, stage: NEW }
    }
}

impl Default for PuzzleSearch {
    fn default() -> Self {
        Self::new()
    }
}

impl<L: Layout, const N: usize> GameOf<L, N> {
    /// Restarts the game, with the same rules and the same rows' lengths, on new coins from `values`
    /// that the first player wins with exactly so many [`traps`](Self::traps).
    ///
    /// A seed that gives a puzzle gives the same one on every target and in every later release.
    ///
    /// # Errors
    /// [`Error::BadRange`] if `values` is empty. Some requests have no answer, so the search is
    /// bounded and may end in [`Error::NotFound`]. That error alone advances `random`, so that a
    /// retry differs, and leaves a fresh game of the same shape on any coins.
    ///
    /// ```
    /// use coingame_core::{Game, Random, Rules};
    ///
    /// let mut game = Game::<10>::new(Rules::Ends, &[0; 10])?;
    /// game.deal_puzzle(2, 1..=9, &mut Random::new(42))?;
    /// assert_eq!(game.traps(), Ok(2));
    /// # Ok::<(), coingame_core::Error>(())
    /// ```
    pub fn deal_puzzle(
        &mut self,
        traps: u32,
        values: RangeInclusive<i32>,
        random: &mut Random,
    ) -> Result<(), Error> {
        let mut search = PuzzleSearch::new();
        loop {
            if let Poll::Ready(result) =
                self.deal_puzzle_step(traps, values.clone(), random, &mut search)
            {
                return result;
            }
        }
    }

    /// A short piece of [`deal_puzzle`](Self::deal_puzzle), for a program that must not stop. It
    /// solves at most two positions, and so takes linear time.
    ///
    /// Call it with the same arguments until it is ready. The result, the game and `random` are then
    /// those of `deal_puzzle`. Until then the game is a valid one of the same shape, partly played on
    /// any coins, and you may give up.
    ///
    /// # Errors
    /// Those of `deal_puzzle`, and [`Error::BadSearch`] if `search` has ended, or is seen to be for
    /// another request or game. If that is not seen, the search still ends, but on any puzzle.
    ///
    /// ```
    /// use coingame_core::{Game, PuzzleSearch, Random, Rules};
    ///
    /// let mut game = Game::<10>::new(Rules::Ends, &[0; 10])?;
    /// let (mut random, mut search) = (Random::new(42), PuzzleSearch::new());
    /// while game.deal_puzzle_step(2, 1..=9, &mut random, &mut search)?.is_pending() {
    ///     // Draw a frame, if it is time to.
    /// }
    /// assert_eq!(game.traps(), Ok(2));
    /// # Ok::<(), coingame_core::Error>(())
    /// ```
    pub fn deal_puzzle_step(
        &mut self,
        traps: u32,
        values: RangeInclusive<i32>,
        random: &mut Random,
        search: &mut PuzzleSearch,
    ) -> Poll<Result<(), Error>> {
        let dealer = Search::new(PLAN, &values, random)?;
        let resumes = search.stage < ENDED
            && search.progress.is_within(PLAN)
            && search.seal == self.seal(traps, &values);
        if search.stage != NEW && !resumes {
            return Poll::Ready(Err(Error::BadSearch));
        }
        let result = match self.measure(traps, search) {
            Some(distance) => self.move_on(traps, distance, dealer, search),
            None => Poll::Pending,
        };
        search.seal = self.seal(traps, &values);
        result
    }

    /// Goes on with the candidate, and gives its distance once that is known. Any win is nearer than
    /// any other game.
    fn measure(&mut self, traps: u32, search: &mut PuzzleSearch) -> Option<u64> {
        let play_out = &mut search.play_out;
        match search.stage {
            NEW => Some(u64::MAX),
            DRAWN => {
                search.stage = PLAYING;
                match play_out.start(&self.layout, &self.coins, 0) {
                    Ok(()) => None,
                    Err(shortfall) => Some(u64::from(u32::MAX) + shortfall),
                }
            }
            _ => match play_out.step(&self.layout, &self.coins) {
                Step::Weighed => None,
                Step::Chose { take, worth, .. } => {
                    _ = self.make(take, |_| worth);
                    None
                }
                Step::Over => Some(play_out.traps.abs_diff(traps).into()),
            },
        }
    }

    /// Ends the search, or draws its next candidate.
    fn move_on(
        &mut self,
        traps: u32,
        distance: u64,
        mut dealer: Search,
        search: &mut PuzzleSearch,
    ) -> Poll<Result<(), Error>> {
        self.rewind();
        if search.stage != NEW {
            dealer.resume(&search.progress);
        }
        // Every way out but the last ends the search.
        search.stage = ENDED;
        // The solver moves at most every other turn, and the last coin is no choice.
        if self.coins.is_empty() || traps > self.coins.len() as u32 / 2 {
            return Poll::Ready(dealer.give_up());
        }
        if distance == 0 {
            return Poll::Ready(Ok(()));
        }
        dealer.next_candidate(&mut self.coins, distance)?;
        (search.progress, search.stage) = (dealer.progress(), DRAWN);
        Poll::Pending
    }

    /// A number that changes with any one of the request's three, the count of coins or of moves made.
    fn seal(&self, traps: u32, values: &RangeInclusive<i32>) -> u32 {
        let mix = |seal: u32, part: u32| seal.wrapping_mul(251).wrapping_add(part);
        let request = mix(mix(*values.start() as u32, *values.end() as u32), traps);
        mix(mix(request, self.coins.len() as u32), self.moves_made() as u32)
    }
}
