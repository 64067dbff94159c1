(* Every claim holds. check.sh requires the last line to find no axiom and no admitted step. *)
From Coingame Require Import Claims Play TrayMoves TrayPlay SlidingMinimum.

Theorem all_claims_hold : Claims.all_claims.
Proof.
  exact (conj score_is_exact (conj best_move_is_optimal (conj line_is_optimal
    (conj trays_model_moves_as_the_game (conj trays_rule_is_optimal sliding_minimum_is_exact))))).
Qed.

Print Assumptions all_claims_hold.
