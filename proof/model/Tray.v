(* The rule of crates/core/src/games/tray/solver.rs. Where the Rust keeps offers in a tournament and
   remembers a row's other block, this looks at every row afresh. Its own sums have no limit. *)
From Coingame Require Import Scan.

Inductive Open := Stack (side : Side) | Both.
Notation Row := (Open * list Z)%type.

(* The tray with f applied to the coins of one row. *)
Fixpoint change (place : nat) (f : list Z -> list Z) (rows : list Row) : list Row :=
  match rows, place with
  | [], _ => []
  | (open, coins) :: others, O => (open, f coins) :: others
  | row :: others, S place => row :: change place f others
  end.

(* A gain of None stands for DEAD. *)
Record Offer := { side : Side; count : nat; gain : option Z }.

Definition beats (offer other : Offer) : bool :=
  match gain offer, gain other with
  | Some x, Some y => y <? x
  | Some _, None => true
  | None, _ => false
  end.

Definition block_at side coins : Block :=
  match find side coins with Some block => block | None => Build_Block 0 0 false end.

Definition next_offer (row : Row) : option Offer :=
  let (open, coins) := row in
  let offer side := Build_Offer side (len (block_at side coins)) (Some (value (block_at side
    coins))) in
  match coins, open with
  | [], _ => None
  | _, Both => Some (if beats (offer Right) (offer Left) then offer Right else offer Left)
  | _, Stack side =>
    let dead := negb (stopped (block_at side coins)) && Nat.even (length coins) in
    Some (if dead then Build_Offer side (length coins) None else offer side)
  end.

(* The tournament's winner, and its row's number. On a tie it is the earlier row. *)
Fixpoint best_offer (rows : list Row) : option (nat * Offer) :=
  match rows with
  | [] => None
  | row :: others =>
    match next_offer row, best_offer others with
    | Some own, Some (place, other) => Some (if beats other own then (S place, other) else (O, own))
    | Some own, None => Some (O, own)
    | None, Some (place, other) => Some (S place, other)
    | None, None => None
    end
  end.

Definition remove side count (coins : list Z) : list Z :=
  match side with Left => skipn count coins | Right => firstn (length coins - count) coins end.

Definition value_when_dead side (coins : list Z) : Z :=
  fold_right Z.sub 0 (match side with Left => coins | Right => rev coins end).

(* The mover's margin, and the line. *)
Fixpoint play (rounds : nat) (rows : list Row) : Z * list (nat * Side) :=
  match rounds, best_offer rows with
  | S rounds, Some (place, offer) =>
    let later := play rounds (change place (remove (side offer) (count offer)) rows) in
    (* A block is odd, so it passes the turn; a dead stack is even. *)
    (match gain offer with
     | Some value => value - fst later
     | None => value_when_dead (side offer) (nth place (map snd rows) []) + fst later
     end,
     repeat (place, side offer) (count offer) ++ snd later)
  | _, _ => (0, [])
  end.

Definition margin rows : Z := fst (play (length (flat_map snd rows)) rows).
Definition line rows : list (nat * Side) := snd (play (length (flat_map snd rows)) rows).
