(* The model's sums stay within an i64, so its walk gives the block of Walk.v. *)
From Coingame Require Export Walk.

Notation i32s := (Forall (fun coin => - 2 ^ 31 <= coin < 2 ^ 31)).

(* A sum of n coins, with any signs, is within this. *)
Definition within (n : nat) (x : Z) := Z.abs x <= 2 ^ 31 * Z.of_nat n.

(* A sum that fits is passed on. *)
Lemma fits x : - 2 ^ 63 <= x < 2 ^ 63 -> i64 x = Some x.
Proof. unfold i64. intros [->%Z.leb_le ->%Z.ltb_lt]. reflexivity. Qed.

(* Any part of an accepted row is accepted, from either side. *)
Lemma accepted_parts p q : accepted (p ++ q) -> accepted p /\ accepted q.
Proof. unfold accepted. rewrite app_length, Forall_app. intuition lia. Qed.
Lemma accepted_from side l : accepted l -> accepted (from side l).
Proof. unfold accepted. rewrite from_length. intuition auto using from_bounds. Qed.
Lemma accepted_rest k l : accepted l -> accepted (skipn k l).
Proof. rewrite <- (firstn_skipn k l) at 1. apply accepted_parts. Qed.

(* A block's value is a sum of its own coins. *)
Lemma value_is_within l : forall a n, i32s l -> within (S n) a ->
  within (n + fst (block a l)) (snd (block a l)).
Proof.
  unfold within. by_pairs l IH; intros a n H Ha; cbn [block fst snd]; try lia.
  specialize (IH (a - b + c) (n + 2)%nat ltac:(by_bounds) ltac:(by_bounds)). compare_all; lia.
Qed.

(* The loop gives the better of the block so far and the best that is to come. *)
Lemma walk_loop_spec l : forall best n s a, i32s (a :: l) -> within n s ->
  Z.of_nat (n + length l) < 2 ^ 31 -> stopped best = false ->
  let p := block (s + a) l in
  walk_loop best (S n) s (a :: l) =
  Some (if snd p <=? value best then Build_Block (n + fst p) (snd p) (stops (s + a) l)
        else Build_Block (len best) (value best) (stops (s + a) l)).
Proof.
  unfold within. by_pairs l IH; intros [k v flag] n s a H Hs Hn; cbn [stopped length] in *;
    intros ->;
    rewrite ?Forall_cons_iff in H.
  3: remember (c :: r) as m.
  all: cbn [walk_loop]; rewrite !fits, ?Z.ltb_antisym, ?fits by lia.
  3: subst m; cbn [Nat.add length] in *; rewrite IH by (try by_bounds; now destruct (_ <=? _)).
  all: cbn [block stops fst snd value len]; repeat (progress compare_all;
    cbn [negb value len] in * );
    try lia; do 2 f_equal; lia.
Qed.

(* So `find` gives the block of the row as it is seen from that side. *)
Lemma find_spec side a l : accepted (a :: l) ->
  find side (from side (a :: l)) = Some (Build_Block (fst (block a l)) (snd (block a l)) (stops a
    l)).
Proof.
  intros [Short H]. replace (find _ _) with (walk (from side (from side (a :: l)))) by now destruct
    side.
  rewrite from_from. unfold walk. rewrite walk_loop_spec by (unfold within; auto; by_lengths).
  cbn [value Z.add Nat.add]. destruct (block_shape l a) as [? _]. compare_all; auto.
  exfalso; by_bounds.
Qed.

(* The sum of the coins is within its bound, and the model finds it. *)
Lemma sum_is_within l : i32s l -> within (length l) (sum l).
Proof. unfold within, sum. induction 1; cbn [length fold_right]; lia. Qed.
Lemma total_spec l : forall n s, i32s l -> within n s -> Z.of_nat (n + length l) < 2 ^ 31 ->
  total s l = Some (s + sum l).
Proof.
  unfold within, sum. induction l as [|a l IH]; intros n s H Hs Hn;
    cbn [total fold_right length] in *.
  - f_equal; lia.
  - rewrite fits, (IH (S n)) by by_bounds. f_equal; lia.
Qed.
