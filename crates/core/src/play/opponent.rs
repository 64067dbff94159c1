//! Players that are less than perfect.

use crate::{Analysis, Error, Game, Move, Random};

/// The skill that never gives up a point.
pub const MAX_SKILL: u32 = 100;

impl<const N: usize> Game<N> {
    /// The move that takes the most value now; on a tie, the first such legal move.
    ///
    /// # Errors
    /// [`Error::GameOver`].
    pub fn greedy_move(&self) -> Result<Move, Error> {
        let (mut greedy, mut most) = (Err(Error::GameOver), i64::MIN);
        for mv in self.legal_moves() {
            let worth = mv.worth(self.coins());
            if worth > most {
                (greedy, most) = (Ok(mv), worth);
            }
        }
        greedy
    }

    /// The move of a player of some skill, from 0 (any legal move) to [`MAX_SKILL`] (perfect).
    ///
    /// The player considers one move at random, and plays a best move instead on noticing that it
    /// is a mistake. Higher skills notice more, and dear mistakes sooner than cheap ones. The
    /// choice depends on [`analyze`](Self::analyze) and `random` alone, and may be retuned in a
    /// later release.
    ///
    /// # Errors
    /// [`Error::BadSkill`] and [`Error::GameOver`].
    ///
    /// ```
    /// use coingame_core::{Game, Random, Rules};
    ///
    /// let game = Game::<4>::new(Rules::Ends, &[3, 5, 1, 2])?;
    /// assert_eq!(game.choose_move(100, &mut Random::new(7))?.index, 3);
    /// assert_eq!(game.greedy_move()?.index, 0);
    /// # Ok::<(), coingame_core::Error>(())
    /// ```
    pub fn choose_move(&self, skill: u32, random: &mut Random) -> Result<Move, Error> {
        if skill > MAX_SKILL {
            return Err(Error::BadSkill);
        }
        if self.is_over() {
            return Err(Error::GameOver);
        }
        let mut options = self.analyze();
        let (best, idea) = (options.best_rank(), random.up_to(options.len() as u32 - 1) as u8);
        let cost = (options.reply(idea) - options.reply(best)) as u64;
        let stake = stake(&options, best).max(stake(&options, idea));
        Ok(options.mv(if cost == 0 || overlooks(skill, cost, stake, random) { idea } else { best }))
    }
}

/// All that is played for, going by the final score after one move.
#[inline(never)]
fn stake(options: &Analysis, rank: u8) -> u64 {
    let score = options.score(rank);
    score.first.unsigned_abs() + score.second.unsigned_abs()
}

/// Whether a mistake goes unnoticed, which it does with probability
///
/// ```text
/// (1 - skill / 100) * stake / (stake + cost * skill / 4)
/// ```
///
/// The first factor spreads strength over the whole range of skills. The second weighs the cost
/// against all that is played for, so the scale of the coins drops out.
// Inlined, as an ATmega2560 would misread the arguments that do not fit its registers.
#[inline(always)]
fn overlooks(skill: u32, mut cost: u64, mut stake: u64, random: &mut Random) -> bool {
    // The cost is at most twice the stake, so this keeps the products below within 64 bits.
    while stake >> 40 != 0 {
        (cost, stake) = (cost >> 1, stake >> 1);
    }
    let careless = random.up_to(MAX_SKILL - 1) >= skill;
    let chance = u64::from(random.bits() >> 16);
    careless && chance * (4 * stake + cost * u64::from(skill)) < (4 * stake) << 16
}
