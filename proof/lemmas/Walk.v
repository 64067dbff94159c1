(* What a walk finds: bounds on its value that survive a fusion, and its block. *)
From Coingame Require Export Minimax.

Section Bounds.
  (* Whether each bound is granted where the walk meets the far end. *)
  Variables high low : Prop.

  (* With u = 0, a walk's value is at least t, or at most t. Past a coin the players swap parts, and
     u is what the even sum has fallen to. *)
  Fixpoint at_least t u l :=
    match l with [] => high | a :: l => t <= a /\ at_most (a - u) (a - t) l end
  with at_most t u l :=
    match l with [] => low | a :: l => a <= t \/ at_least (a - u) (a - t) l end.

  (* A bound can be loosened. *)
  Lemma loosen l : forall t u t' u', t <= t' -> u <= u' ->
    (at_least t' u' l -> at_least t u l) /\ (at_most t u l -> at_most t' u' l).
  Proof.
    induction l as [|a l IH]; cbn; intros; auto.
    destruct (IH (a - u') (a - t') (a - u) (a - t)); intuition lia.
  Qed.

  (* Both bounds survive a fusion. *)
  Lemma bounds_survive_fusion x M y q p : x <= M -> y <= M -> forall t u,
    (p <> [] \/ x - M < u ->
     at_least t u (p ++ x :: M :: y :: q) -> at_least t u (p ++ x - M + y :: q)) /\
    (at_most t u (p ++ x :: M :: y :: q) -> at_most t u (p ++ x - M + y :: q)).
  Proof.
    intros Hx Hy. induction p as [|a p IH]; cbn; intros.
    - replace (y - (M - (x - u))) with (x - M + y - u) by lia.
      replace (y - (M - (x - t))) with (x - M + y - t) by lia. intuition (congruence || lia).
    - destruct (IH (a - u) (a - t)). assert (a <= t \/ x - M < a - t) by lia. tauto.
  Qed.

  (* The upper one also does when the row is walked from its other end. *)
  Lemma far_bound_survives_fusion t p x M y q : x <= M -> y <= M ->
    at_most t 0 (rev (p ++ x :: M :: y :: q)) -> at_most t 0 (rev (p ++ x - M + y :: q)).
  Proof. intros. revert H1. flatten. replace (x - M + y) with (y - M + x) by lia.
    now apply bounds_survive_fusion. Qed.
End Bounds.

(* A bound still holds if the far end grants more. *)
Lemma grant (high low high' low' : Prop) : (high -> high') -> (low -> low') -> forall l t u,
  (at_least high low t u l -> at_least high' low' t u l) /\
  (at_most high low t u l -> at_most high' low' t u l).
Proof. intros High Low. induction l as [|a l IH]; cbn; intros; auto.
  destruct (IH (a - u) (a - t)); tauto. Qed.

(* Bounds that the far end grants hold for any start of the row. *)
Lemma bounds_hold_for_a_start high low p q : forall t u,
  (at_least high low t u (p ++ q) -> at_least True True t u p) /\
  (at_most high low t u (p ++ q) -> at_most True True t u p).
Proof. induction p as [|a p IH]; cbn; intros; auto. destruct (IH (a - u) (a - t)); tauto. Qed.

(* The other end of a row offers at most t, or its walk reaches this end. *)
Definition far_end_below t l := at_most True True t 0 (rev l).

(* That stays so while coins go from this end. *)
Lemma far_end_stays_below t a l : far_end_below t (a :: l) -> far_end_below t l.
Proof. apply bounds_hold_for_a_start. Qed.

(* Then the other end is not a coin above t that is larger than its neighbour. *)
Lemma far_end_is_no_peak t p M : p <> [] -> t < M -> Forall (fun coin => coin < M) p ->
  ~ far_end_below t (p ++ [M]).
Proof. unfold far_end_below. split_last p m w; [easy|]. flatten. cbn. by_bounds. Qed.

(* A block's length and value, with no accumulators: a is the sum so far, and l what follows. *)
Fixpoint block a l : nat * Z :=
  match l with
  | b :: c :: r =>
    let p := block (a - b + c) r in
    if (a <=? b) && (snd p <=? a) then (S (S (fst p)), snd p) else (1%nat, a)
  | _ => (1%nat, a)
  end.

(* Whether that walk meets a positive even sum. *)
Fixpoint stops a l : bool :=
  match l with
  | [] => false
  | b :: l => if a <=? b then match l with [] => false | c :: r => stops (a - b + c) r end else true
  end.

Ltac by_pairs l IH :=
  induction l as [[|b [|c r]] IH] using shorter_rows; [| |specialize (IH r ltac:(by_lengths))].

(* A block is odd, fits the row, and is worth no more than its first coin. *)
Lemma block_shape l : forall a, let p := block a l in
  snd p <= a /\ Nat.even (fst p) = false /\ (1 <= fst p <= S (length l))%nat.
Proof.
  by_pairs l IH; intros a; cbn; try (intuition lia).
  specialize (IH (a - b + c)). cbn in IH. compare_all; cbn; intuition lia.
Qed.

(* Its value is an upper bound of the walk. *)
Lemma block_is_at_most high low l : forall a t, snd (block a l) <= t ->
  at_most high low t 0 (a :: l).
Proof.
  by_pairs l IH; intros a t; cbn; auto. specialize (IH (a - b + c) t). cbn in IH.
  compare_all; auto. intros Ht. right. split; [lia|]. destruct (IH Ht) as [|G]; [left; lia|right].
  eapply loosen; [| |exact G]; lia.
Qed.

(* The walk is not that of a dead stack, or else the far end is granted. *)
Definition live (high : Prop) a l := high \/ stops a l = true \/ Nat.even (length l) = true.

(* Then the value is a lower bound too. *)
Lemma block_is_at_least high l : forall a t, live high a l -> t <= snd (block a l) ->
  at_least high True t 0 (a :: l).
Proof.
  unfold live. by_pairs l IH; intros a t; cbn; auto. { compare_all; intuition (easy || lia). }
  specialize (IH (a - b + c) t). cbn in IH.
  compare_all; intros L Ht; (split; [lia|]); try (left; lia).
  all: right; destruct (IH L ltac:(lia)) as [? G]; split; [lia|]; eapply loosen; [| |exact G]; lia.
Qed.

(* A dead stack is below every bound. *)
Lemma dead_is_at_most t l : forall a, stops a l = false -> Nat.even (length l) = false ->
  at_most False True t 0 (a :: l).
Proof.
  by_pairs l IH; intros a; cbn; try easy; compare_all; try easy; intros S E; right; split; auto;
    try lia.
  destruct (IH _ S E) as [|G]; [left; lia|right]. eapply loosen; [| |exact G]; lia.
Qed.

(* A block that still fits a shorter row is that row's block. *)
Lemma block_that_fits q l : forall a, snd (block a (l ++ q)) <= snd (block a l) /\
  ((fst (block a (l ++ q)) <= S (length l))%nat -> block a l = block a (l ++ q)).
Proof.
  assert (Short : forall a l, (fst (block a l) <= 2)%nat -> (1%nat, a) = block a l).
  { intros a [|b [|c r]]; cbn; compare_all; auto. pose proof (block_shape r (a - b + c)). cbn in *.
    lia. }
  by_pairs l IH; intros a.
  1, 2: split; [apply block_shape|]; intros H; apply Short; cbn [length] in H; lia.
  destruct (IH (a - b + c)) as [A B]. cbn. compare_all; split; auto; try lia; intros;
    rewrite B in * by lia; auto; lia.
Qed.

Section TakingABlock.
  (* F is the margin as one row shrinks from its start. `calm` says that nothing else offers more
     than t, so that by the hypothesis a walk of at least t starts with a best move. *)
  Variables (F : list Z -> Z) (high : Prop) (t : Z) (calm : list Z -> Prop).
  Hypothesis stays_calm : forall a l, calm (a :: l) -> calm l.
  Hypothesis first_is_best : forall a l,
    at_least high True t 0 (a :: l) -> calm (a :: l) -> F (a :: l) = a - F l.

  (* Then every move through the block is a best move, and the block acts as one coin of its value.
     s is the even sum of the coins that are already taken. *)
  Lemma whole_block_is_best l : forall a s, s <= 0 -> let p := block (s + a) l in
    live high (s + a) l -> t <= snd p -> calm (a :: l) ->
    best_run F (fst p) (a :: l) /\ s + F (a :: l) = snd p - F (skipn (fst p) (a :: l)).
  Proof.
    induction l as [l IH] using shorter_rows; intros a s Hs p Live Ht Calm.
    assert (First : F (a :: l) = a - F l).
    { apply first_is_best; auto. destruct (block_is_at_least _ _ _ _ Live Ht) as [? H].
      split; [lia|]. eapply loosen; [| |exact H]; lia. }
    subst p. revert Live Ht. unfold live. destruct l as [|b [|c r]]; cbn [block stops];
      compare_all; try (cbn; intuition lia).
    intros Live Ht. apply stays_calm in Calm.
    destruct (IH r ltac:(by_lengths) c (s + a - b)); try lia; eauto.
    assert (F (b :: c :: r) = b - F (c :: r)); [|cbn [best_run skipn]; intuition lia].
    apply first_is_best; auto.
    destruct (block_is_at_most high True r (s + a - b + c) _ (Z.le_refl _)) as [|G]; split; try lia.
    right. eapply (loosen high True); [| |exact G]; lia.
  Qed.
End TakingABlock.
