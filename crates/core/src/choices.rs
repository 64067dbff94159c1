//! What the opponent and the dealer ask of a position.

use crate::Move;
use crate::moves::{RepliesView, Take};

/// The moves of one position, and what each is worth. `coins` is always the starting coins, taken
/// or not.
pub(crate) trait Choices {
    /// It iterates upwards.
    type Takes: ExactSizeIterator<Item = Take>;

    /// The legal moves.
    fn takes(&self) -> Self::Takes;
    /// The move that a legal take is now.
    fn locate(&self, take: Take) -> Move;
    /// What a legal take leaves to the opponent.
    fn reply(&self, coins: &[i32], take: Take) -> i64;

    /// Fills an empty list with the reply to each legal take.
    // A frame of its own would add 32 bytes to a Cortex-M0's stack in a deal.
    #[inline(always)]
    fn replies(&self, coins: &[i32], replies: &mut RepliesView) {
        self.takes().for_each(|take| _ = replies.push(self.reply(coins, take)));
    }

    /// What a legal take is worth now.
    fn worth(&self, coins: &[i32], take: Take) -> i64 {
        self.locate(take).worth(coins)
    }

    /// The first of the takes that are worth the most now, if there are any.
    fn greedy_take(&self, coins: &[i32]) -> Option<Take> {
        let (mut greedy, mut most) = (None, i64::MIN);
        for take in self.takes() {
            let worth = self.worth(coins, take);
            if worth > most {
                (greedy, most) = (Some(take), worth);
            }
        }
        greedy
    }
}
