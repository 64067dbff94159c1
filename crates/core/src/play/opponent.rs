//! Players that are less than perfect.

use crate::choices::Choices;
use crate::{Error, GameOf, Layout, Move, Random};

/// The skill that never gives up a point.
pub const MAX_SKILL: u32 = 100;

/// From this skill up, the last two coins are played perfectly.
const COUNTS_TO_TWO: u32 = 25;
/// Two moves look alike if they differ by at most `BLUR / skill²` of the coins' spread.
const BLUR: u64 = 250;
/// At a cost of `CARE / skill²` spreads, a mistake is half as likely as a free one.
const CARE: u64 = 4000;

impl<L: Layout, const N: usize> GameOf<L, N> {
    /// The move that takes the most value now; on a tie, the first such legal move.
    ///
    /// # Errors
    /// [`Error::GameOver`].
    pub fn greedy_move(&self) -> Result<Move, Error> {
        self.layout
            .greedy_take(&self.coins)
            .map(|take| self.layout.locate(take))
            .ok_or(Error::GameOver)
    }

    /// The move of a player of some skill, from 0 (any legal move) to [`MAX_SKILL`] (perfect).
    ///
    /// The player's impulse is the greedy move, or one that looks like it. On thinking the move
    /// through, or on noticing a mistake, they play the first best move instead. Higher skills see
    /// finer differences and notice more, and dear mistakes sooner than cheap ones. A later release
    /// may retune the choice, but [`MAX_SKILL`] always plays the first best move, which is the
    /// defence that [`traps`](Self::traps) are counted against.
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
        choose(&self.layout, self.coins(), self.coins_left() <= 2, skill, random)
    }
}

/// The opponent, for every game. `last_two` says that at most two coins are left.
pub(crate) fn choose(
    position: &impl Choices,
    coins: &[i32],
    last_two: bool,
    skill: u32,
    random: &mut Random,
) -> Result<Move, Error> {
    if skill > MAX_SKILL {
        return Err(Error::BadSkill);
    }
    let greedy = position.greedy_take(coins).ok_or(Error::GameOver)?;
    let careful =
        random.up_to(MAX_SKILL.pow(3) - 1) < skill.pow(3) || (skill >= COUNTS_TO_TWO && last_two);

    let mut takes = position.takes();
    let glimpsed = takes.nth(random.up_to(takes.len() as u32 - 1) as usize).unwrap_or(greedy);
    let gap = position.worth(coins, greedy) - position.worth(coins, glimpsed);
    let spread = spread(coins);
    let alike = gap as u64 * u64::from(skill * skill) <= BLUR * u64::from(spread);
    let impulse = if alike { glimpsed } else { greedy };

    // The first best move is the defence that traps are counted against.
    let (mut best, mut least, mut conceded) = (impulse, i64::MAX, 0);
    for take in position.takes() {
        let reply = position.reply(coins, take);
        if reply < least {
            (best, least) = (take, reply);
        }
        if take == impulse {
            conceded = reply;
        }
    }
    let kept = !careful && overlooks(conceded - least, spread, skill, random);
    Ok(position.locate(if kept { impulse } else { best }))
}

/// The greatest coin minus the least, but at least 1. Gaps and costs are weighed against it, so the
/// scale of the coins drops out.
// One copy for the two kinds of position saves 44 bytes of a Cortex-M0's flash.
#[inline(never)]
fn spread(coins: &[i32]) -> u32 {
    let widen = |(low, high): (i32, i32), &coin| (low.min(coin), high.max(coin));
    let (low, high) = coins.iter().fold((i32::MAX, i32::MIN), widen);
    high.abs_diff(low).max(1)
}

/// Whether a cost goes unnoticed, which it does with probability
///
/// ```text
/// spread / (spread + cost * skill² / CARE)
/// ```
// Likewise: 130 bytes.
#[inline(never)]
fn overlooks(cost: i64, spread: u32, skill: u32, random: &mut Random) -> bool {
    // A cost past 40 bits is 256 spreads or more. The cap keeps the products within 64 bits.
    let (cost, scale) = (cost.min(1 << 40) as u64, CARE * u64::from(spread));
    u64::from(random.bits() >> 24) * (scale + cost * u64::from(skill * skill)) < scale << 8
}
