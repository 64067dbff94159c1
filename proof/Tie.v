(* The models give what the Rust gave. check.sh has the Rust write Answers.v. *)
From Coingame Require Import Claims Answers.

(* The index of the coin that a move takes, as the Rust names it. It is found by making the move on
   a tray whose coins are their own indices. *)
Fixpoint numbered (start : nat) (rows : list Tray.Row) : list Tray.Row :=
  match rows with
  | [] => []
  | (open, row) :: others =>
    (open, map Z.of_nat (seq start (length row))) :: numbered (start + length row) others
  end.

Fixpoint taken (moves : list (Move tray)) (rows : list Tray.Row) : list Z :=
  match moves with [] => [] | m :: later => worth tray m rows :: taken later (after tray m rows)
    end.

Definition indices rows moves := taken moves (numbered 0 rows).

(* Both totals, the best move's index, and the line's. *)
Definition of_ends (row : list Z) : option (list Z) :=
  let? (first, second) := Scan.score row in
  let? best := Scan.best_side row in
  let? line := Scan.line row in
  let indices sides := indices [(Tray.Both, row)] (map (pair O) sides) in
  Some (first :: second :: indices [best] ++ indices line).

Definition of_tray rows : option (list Z) := Some (Tray.margin rows :: indices rows (Tray.line
  rows)).

Definition of_front (game : nat * list Z) : option (list Z) :=
  let (first, second) := Front.score (fst game) (snd game) in Some [first; second].

(* The first game on which the model does not give the Rust's answer. *)
Definition difference {Input} (model : Input ->
  option (list Z)) (answers : list (Input * list Z)) :=
  List.find (fun '(input, answer) =>
    match model input with
    | Some own => if list_eq_dec Z.eq_dec own answer then false else true
    | None => true
    end) answers.

Example ends_agree : difference of_ends Answers.ends = None.
Proof. vm_compute. reflexivity. Qed.
Example trays_agree : difference of_tray Answers.trays = None.
Proof. vm_compute. reflexivity. Qed.
Example fronts_agree : difference of_front Answers.fronts = None.
Proof. vm_compute. reflexivity. Qed.
