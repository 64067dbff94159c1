(* crates/core/src/games/ends/scan.rs, line by line. A loop is a function that calls itself. *)
Require Export ZArith List Bool.
Export ListNotations.
Open Scope Z_scope.

(* A sum, or None if it leaves an i64. `let?` passes a None on, as `?` does in Rust. *)
Definition i64 (x : Z) : option Z := if (- 2 ^ 63 <=? x) && (x <? 2 ^ 63) then Some x else None.
Notation "'let?' x := e 'in' rest" := (match e with Some x => rest | None => None end)
  (at level 200, x pattern, right associativity).

Inductive Side := Left | Right.
Record Block := { len : nat; value : Z; stopped : bool }.

Fixpoint walk_loop (block : Block) (length : nat) (sum : Z) (coins : list Z) : option Block :=
  match coins with [] => Some block | ours :: coins =>
    let? sum := i64 (sum + ours) in
    let block := if sum <=? value block then Build_Block length sum false else block in
    match coins with [] => Some block | theirs :: coins =>
      if theirs <? sum then Some (Build_Block (len block) (value block) true) else
      let? sum := i64 (sum - theirs) in
      walk_loop block (length + 2) sum coins
    end
  end.

Definition walk (coins : list Z) : option Block :=
  walk_loop {| len := 0; value := 2 ^ 63 - 1; stopped := false |} 1 0 coins.

(* Block::at, which reads the row from one side. *)
Definition find (side : Side) (coins : list Z) : option Block :=
  match side with Left => walk coins | Right => walk (rev coins) end.

(* A block stays good as long as it fits. None stands for a length of UNKNOWN. *)
Definition refreshed (kept : option Block) (side : Side) (coins : list Z) : option Block :=
  match kept with
  | Some block => if (length coins <? len block)%nat then find side coins else Some block
  | None => find side coins
  end.

(* Gives the last `lead`, and what `take` is shown. `rounds` only tells Coq that the loop ends. *)
Fixpoint play_loop (rounds : nat) (coins : list Z) (left_ right_ : option Block) (lead : Z)
    : option (Z * list (Side * nat)) :=
  match rounds, coins with
  | S rounds, _ :: _ =>
    let? left_ := refreshed left_ Left coins in
    let? right_ := refreshed right_ Right coins in
    if value right_ <=? value left_ then
      let? lead := i64 (lead + value left_) in
      let? lead := i64 (- lead) in
      let rest := skipn (len left_) coins in
      let? (lead, takes) := play_loop rounds rest None (Some right_) lead in
      Some (lead, (Left, len left_) :: takes)
    else
      let? lead := i64 (lead + value right_) in
      let? lead := i64 (- lead) in
      let rest := firstn (length coins - len right_) coins in
      let? (lead, takes) := play_loop rounds rest (Some left_) None lead in
      Some (lead, (Right, len right_) :: takes)
  | _, _ => Some (lead, [])
  end.

Definition play (coins : list Z) : option (Z * list (Side * nat)) :=
  let? (lead, takes) := play_loop (length coins) coins None None 0 in
  let? margin := i64 (if Nat.even (length coins) then lead else - lead) in
  Some (margin, takes).

Fixpoint total (sum : Z) (coins : list Z) : option Z :=
  match coins with [] => Some sum | coin :: coins => let? sum := i64 (sum + coin) in total sum
    coins end.

(* Score::from_margin. *)
Definition from_margin (total margin : Z) : option (Z * Z) :=
  let? twice := i64 (total + margin) in
  let first := twice / 2 in
  let? second := i64 (total - first) in
  Some (first, second).

Definition score (coins : list Z) : option (Z * Z) :=
  let? (margin, _) := play coins in
  let? total := total 0 coins in
  from_margin total margin.

Definition best_side (coins : list Z) : option Side :=
  let? left_ := find Left coins in
  let? right_ := find Right coins in
  Some (if value right_ <=? value left_ then Left else Right).

(* A side a move, where the Rust writes that side's index. *)
Definition line (coins : list Z) : option (list Side) :=
  let? (_, takes) := play coins in
  Some (flat_map (fun take => repeat (fst take) (snd take)) takes).
