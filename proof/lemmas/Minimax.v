(* What holds of minimax in any game, and the tactics that the other files share. *)
From Coingame Require Export Claims.
Require Export Lia.

(* Induction from all shorter rows. *)
Lemma shorter_rows (P : list Z -> Prop) :
  (forall l, (forall m, (length m < length l)%nat -> P m) -> P l) -> forall l, P l.
Proof. exact (induction_ltof1 _ (@length Z) P). Qed.

Ltac by_lengths := repeat (rewrite ?app_length, ?rev_length in *; cbn [length] in * ); lia.
Ltac by_bounds :=
  repeat (rewrite ?Forall_app, ?Forall_cons_iff in * ); intuition (auto using Forall_rev; lia).
Ltac split_last l m z := destruct l as [|z m _] using rev_ind.
Ltac flatten := repeat (rewrite ?rev_app_distr, ?rev_involutive, <- ?app_assoc; cbn [rev app]).
Ltac compare_all := repeat match goal with |- context [?x <=? ?y] =>
  lazymatch constr:((x, y)) with
  | context [if _ then _ else _] => fail
  | _ => destruct (Z.leb_spec x y); cbn [andb fst snd]
  end end.

Notation none_above M := (Forall (fun coin => coin <= M)).

(* A row as it is seen from one side. *)
Definition from side (row : list Z) := match side with Left => row | Right => rev row end.

(* Seeing it so twice changes nothing, and seeing it once keeps its length and its bounds. *)
Lemma from_from side l : from side (from side l) = l.
Proof. destruct side; [easy|apply rev_involutive]. Qed.
Lemma from_length side l : length (from side l) = length l.
Proof. destruct side; [easy|apply rev_length]. Qed.
Lemma from_bounds P side l : Forall P l -> Forall P (from side l).
Proof. destruct side; [easy|apply Forall_rev]. Qed.

(* A gain of x for the mover, as it looks n moves later. *)
Definition signed (n : nat) (x : Z) := if Nat.even n then x else - x.

(* Each move turns the sign. *)
Lemma signed_next n x : signed (S n) x = - signed n x.
Proof. unfold signed. rewrite Nat.even_succ, <- Nat.negb_even. destruct (Nat.even n); cbn; lia. Qed.

(* `greatest` gives a value of the list, and none is greater. *)
Lemma greatest_spec values : values <> [] ->
  In (greatest values) values /\ forall x, In x values -> x <= greatest values.
Proof.
  destruct values as [|v values]; [easy|intros _]. cbn.
  induction values as [|w values [A B]]; cbn; [intuition lia|]. split.
  - destruct (Z.max_spec w (fold_right Z.max v values)) as [[_ ->]|[_ ->]]; tauto.
  - intros x [H|[H|H]]; specialize (B x); intuition lia.
Qed.

Section AnyGame.
  Variable game : Game.
  Hypothesis moves_take_coins : forall m p, In m (legal game p) ->
    (coins_left game (after game m p) < coins_left game p)%nat.

  (* Searching deeper than the game is long changes nothing. *)
  Lemma any_depth n : forall k p, (coins_left game p <= n)%nat -> (coins_left game p <= k)%nat ->
    minimax game n p = minimax game k p.
  Proof.
    assert (Over : forall n p, coins_left game p = O -> minimax game n p = 0).
    { intros [|d] p H; cbn; auto. pose proof (fun m => moves_take_coins m p) as T.
      destruct (legal game p) as [|m ?]; auto. specialize (T m (or_introl eq_refl)). lia. }
    induction n as [|n IH]; intros [|k] p Hn Hk; try (rewrite !Over by lia; easy).
    cbn. f_equal. apply map_ext_in. intros m H%moves_take_coins. f_equal. apply IH; lia.
  Qed.

  (* So the margin is the best of the moves' worths, less the margins that they leave. *)
  Lemma margin_unfold p : margin game p =
    greatest (map (fun m => worth game m p - margin game (after game m p)) (legal game p)).
  Proof.
    unfold margin. rewrite (any_depth _ (S (coins_left game p))) by lia.
    cbn. f_equal. apply map_ext_in. intros m H%moves_take_coins. f_equal. apply any_depth; lia.
  Qed.

  (* No move does better than the margin. *)
  Lemma no_move_is_better m p : In m (legal game p) ->
    worth game m p - margin game (after game m p) <= margin game p.
  Proof.
    intros H. rewrite (margin_unfold p). apply greatest_spec.
    - now destruct (legal game p).
    - apply in_map_iff. eauto.
  Qed.

  (* Unless the game is over, some move does as well. *)
  Lemma some_move_is_best p : legal game p = [] /\ margin game p = 0 \/ exists m, is_best game m p.
  Proof.
    unfold is_best. rewrite (margin_unfold p). destruct (legal game p) eqn:E; [now left|right].
    edestruct greatest_spec as [(x & A & B)%in_map_iff _]; [|exists x; split; [exact B|symmetry;
      exact A]].
    easy.
  Qed.

  (* The margin is the mover's total twice, less the sum of the coins. *)
  Lemma margin_has_parity (total : Position game -> Z) :
    (forall p, legal game p = [] -> total p = 0) ->
    (forall m p, In m (legal game p) -> total p = worth game m p + total (after game m p)) ->
    forall p, exists first, margin game p = 2 * first - total p.
  Proof.
    intros Over Step p. induction p as [p IH] using (induction_ltof1 _ (coins_left game)).
    destruct (some_move_is_best p) as [[H ->]|(m & H & ->)]. { exists 0. rewrite Over; auto. }
    destruct (IH _ (moves_take_coins _ _ H)) as [x ->]. exists (total p - x). rewrite (Step m p H).
    lia.
  Qed.
End AnyGame.

(* With F as the margin, taking the first coin is best play for k moves running. *)
Fixpoint best_run (F : list Z -> Z) (k : nat) (l : list Z) : Prop :=
  match k, l with
  | O, _ => True
  | S k, a :: rest => F l = a - F rest /\ best_run F k rest
  | _, [] => False
  end.

(* Such a run needs k coins. *)
Lemma best_run_length F k : forall l, best_run F k l -> (k <= length l)%nat.
Proof. induction k; intros [|a l]; cbn; try lia. intros [_ H%IHk]. lia. Qed.

(* And it starts an optimal line, if move m takes the first coin of the row that `place` lays out.
   *)
Lemma best_run_starts_line game place m later :
  (forall a l, In m (legal game (place (a :: l))) /\ worth game m (place (a :: l)) = a /\
               after game m (place (a :: l)) = place l) ->
  forall k l, best_run (fun l => margin game (place l)) k l ->
    is_best_line game later (place (skipn k l)) ->
      is_best_line game (repeat m k ++ later) (place l).
Proof.
  intros H. induction k; intros [|a l]; cbn; try tauto.
  unfold is_best. destruct (H a l) as (? & -> & ->). intuition.
Qed.
