(* `step` and `walk` of crates/core/src/games/front.rs. Sums have no limit here, and a `least` of
   None stands for i64::MAX. *)
From Coingame Require Import Scan.

Definition min (least : option Z) (cell : Z) : Z :=
  match least with Some least => Z.min least cell | None => cell end.

(* The first loop of `step`. *)
Fixpoint forwards (least : option Z) (window : list Z) : list Z :=
  match window with
  | [] => []
  | cell :: window => min least cell :: forwards (Some (min least cell)) window
  end.

(* The second, which starts from the back. Gives the window, `least` and `sum`. *)
Fixpoint backwards (window lap : list Z) (sum : Z) : list Z * option Z * Z :=
  match window, lap with
  | cell :: window, coin :: lap =>
    let '(window, least, sum) := backwards window lap sum in
    let sum := sum + coin in
    let cell := sum - min least cell in
    (cell :: window, Some (min least cell), sum)
  | _, _ => (window, None, sum)
  end.

Definition step (window lap : list Z) (sum : Z) : list Z * Z :=
  let '(window, _, sum) := backwards (forwards None window) lap sum in (window, sum).

(* `rounds` only tells Coq that the loop ends. *)
Fixpoint walk (rounds max_take : nat) (coins : list Z) : list Z * Z :=
  match rounds, coins with
  | S rounds, _ :: _ =>
    let (window, sum) := walk rounds max_take (skipn max_take coins) in step window coins sum
  | _, _ => (repeat 0 max_take, 0)
  end.

Definition score (max_take : nat) (coins : list Z) : Z * Z :=
  let (window, sum) := walk (length coins) max_take coins in (hd 0 window, sum - hd 0 window).
