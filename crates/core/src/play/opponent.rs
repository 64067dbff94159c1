//! Players that are less than perfect.

use crate::{Error, GameOf, Layout, Move, Random, Score};

/// The skill that never gives up a point.
pub const MAX_SKILL: u32 = 100;

impl<L: Layout, const N: usize> GameOf<L, N> {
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
        let idea = random.up_to(self.legal_moves().len() as u32 - 1) as usize;
        let total = |score: Score| score.of(self.player());
        let best = self.analyze().min_by_key(|option| -total(option.score));
        let (best, idea) = best.zip(self.analyze().nth(idea)).ok_or(Error::GameOver)?;
        let cost = (total(best.score) - total(idea.score)) as u64;
        let stake = stake(best.score).max(stake(idea.score));
        Ok(if cost == 0 || overlooks(skill, cost, stake, random) { idea.mv } else { best.mv })
    }
}

/// All that is played for, going by the final score after one move.
fn stake(score: Score) -> u64 {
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
