(* All that a reader must believe: what best play means, and what is claimed of the models.
   Theorems.v proves the claims, and Coq checks that proof, so the lemmas need no reading.

   Z is the integers, with no limit. `x :: row` is a row that starts with x, `(a, b)` is a pair, and
   `/\` is "and". A model gives `None` if any of its sums leaves an i64, and `Some result` if not.
   *)
From Coingame Require Export Scan.
From Coingame Require Tray Front.

(* ---------- Best play, by trying every move ---------- *)

Record Game := {
  Position : Type;
  Move : Type;
  coins_left : Position -> nat;
  legal : Position -> list Move;
  worth : Move -> Position -> Z;  (* what the move takes *)
  after : Move -> Position -> Position }.

Definition greatest (values : list Z) : Z :=
  match values with [] => 0 | value :: others => fold_right Z.max value others end.

Fixpoint minimax (game : Game) (depth : nat) (p : Position game) : Z :=
  match depth with
  | O => 0
  | S depth =>
    greatest (map (fun m => worth game m p - minimax game depth (after game m p)) (legal game p))
  end.

(* The mover's total minus the other player's. No game has more moves than coins. *)
Definition margin game p : Z := minimax game (coins_left game p) p.

Definition is_best game m p : Prop :=
  In m (legal game p) /\ margin game p = worth game m p - margin game (after game m p).

(* Every move is a best move, and the game is played to its end. *)
Fixpoint is_best_line game (moves : list (Move game)) p : Prop :=
  match moves with
  | [] => legal game p = []
  | m :: later => is_best game m p /\ is_best_line game later (after game m p)
  end.

(* ---------- The games ---------- *)

Definition sum (row : list Z) : Z := fold_right Z.add 0 row.

Definition ends : Game := {|
  coins_left := @length Z;
  legal row := match row with [] => [] | _ => [Left; Right] end;
  worth side row := match side with Left => hd 0 row | Right => last row 0 end;
  after side row := match side with Left => tl row | Right => removelast row end |}.

(* A move is a number of coins, from 1 to max_take. *)
Definition front (max_take : nat) : Game := {|
  coins_left := @length Z;
  legal row := seq 1 (Nat.min max_take (length row));
  worth count row := sum (firstn count row);
  after count row := skipn count row |}.

(* A row of a tray is its open ends and its coins. It is open at `Both` ends, or is a `Stack` that is
   open on one side. *)
Definition opens (open : Tray.Open) (side : Side) : bool :=
  match open, side with
  | Tray.Both, _ | Tray.Stack Left, Left | Tray.Stack Right, Right => true
  | _, _ => false
  end.

(* Row number `place` loses the coin at that side, and the other rows stay as they are. *)
Fixpoint take_from (place : nat) (side : Side) (rows : list (Tray.Open * list Z)) :=
  match rows, place with
  | [], _ => []
  | (open, row) :: others, O => (open, after ends side row) :: others
  | first :: others, S place => first :: take_from place side others
  end.

(* A position is a list of rows. A move is a row's number and a side. *)
Definition tray : Game := {|
  coins_left rows := length (flat_map snd rows);
  legal := fix moves rows :=
    match rows with
    | [] => []
    | (open, row) :: others =>
      map (pair O) (filter (opens open) (legal ends row)) ++
      map (fun m => (S (fst m), snd m)) (moves others)
    end;
  worth m rows := worth ends (snd m) (nth (fst m) (map snd rows) []);
  after m rows := take_from (fst m) (snd m) rows |}.

(* ---------- The claims ---------- *)

(* What the library accepts: at most MAX_COINS coins, each an i32. *)
Definition accepted (row : list Z) : Prop :=
  Z.of_nat (length row) < 2 ^ 31 /\ Forall (fun coin => - 2 ^ 31 <= coin < 2 ^ 31) row.

Definition is_score (score : Z * Z) (row : list Z) (exact_margin : Z) : Prop :=
  fst score + snd score = sum row /\ fst score - snd score = exact_margin.

(* As each result is `Some`, these three also say that no sum in the scan leaves an i64. *)
Definition the_score_is_exact : Prop := forall row, accepted row ->
  exists score, Scan.score row = Some score /\ is_score score row (margin ends row).

Definition the_best_move_is_optimal : Prop := forall row, accepted row -> row <> [] ->
  exists side, Scan.best_side row = Some side /\ is_best ends side row.

Definition the_line_is_optimal : Prop := forall row, accepted row ->
  exists sides, Scan.line row = Some sides /\ is_best_line ends sides row.

(* The model changes a tray just as the game does. *)
Definition the_trays_model_moves_as_the_game : Prop := forall place side rows,
  Tray.change place (Tray.remove side 1) rows = after tray (place, side) rows.

Definition the_trays_rule_is_optimal : Prop := forall rows, accepted (flat_map snd rows) ->
  Tray.margin rows = margin tray rows /\ is_best_line tray (Tray.line rows) rows.

Definition the_sliding_minimum_is_exact : Prop := forall max_take row, (max_take >= 1)%nat ->
  is_score (Front.score max_take row) row (margin (front max_take) row).

Definition all_claims : Prop :=
  the_score_is_exact /\ the_best_move_is_optimal /\ the_line_is_optimal /\
  the_trays_model_moves_as_the_game /\ the_trays_rule_is_optimal /\ the_sliding_minimum_is_exact.
