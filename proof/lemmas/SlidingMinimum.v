(* The front game's laps give the least of the next max_take totals. *)
From Coingame Require Export Minimax.
Import Front.

(* Dropping coins twice is dropping them once. *)
Lemma skip_twice (l : list Z) : forall i j, skipn j (skipn i l) = skipn (i + j) l.
Proof. induction l; intros [|i] j; cbn; rewrite ?skipn_nil; auto. Qed.

(* A row's sum is that of its two parts. *)
Lemma sum_split l : forall n, sum l = sum (firstn n l) + sum (skipn n l).
Proof. unfold sum. induction l as [|a l IH]; intros [|n]; cbn; auto. rewrite (IH n). lia. Qed.

(* m is the least of f over the positions from i to j. *)
Definition is_least (f : nat -> Z) i j m :=
  (forall n, (i <= n <= j)%nat -> m <= f n) /\ exists n, (i <= n <= j)%nat /\ f n = m.

(* There is only one such m. *)
Lemma least_is_unique f i j m m' : is_least f i j m -> is_least f i j m' -> m = m'.
Proof. intros [A (a & ? & <-)] [B (b & ? & <-)]. specialize (A b); specialize (B a). lia. Qed.

(* The least over one position is its value, and that over two ranges is the lesser of theirs. *)
Lemma least_of_one f i : is_least f i i (f i).
Proof. split; [intros n ?; replace n with i|exists i]; lia. Qed.
Lemma least_of_two f i j k m m' : is_least f i j m -> is_least f (S j) k m' ->
  is_least f i k (Z.min m m').
Proof.
  intros [A (a & ? & ?)] [B (b & ? & ?)]. split.
  - intros n ?. specialize (A n); specialize (B n). lia.
  - destruct (Z_le_gt_dec m m'); [exists a|exists b]; lia.
Qed.

Section OneLimit.
  Variable k : nat.
  Hypothesis k_is_positive : (k >= 1)%nat.

  (* A move leaves fewer coins. *)
  Lemma front_takes_coins m p : In m (legal (front k) p) -> (length (skipn m p) < length p)%nat.
  Proof. cbn. rewrite in_seq, skipn_length. lia. Qed.

  (* The mover's total, and how it stands to the margin. *)
  Definition T l := (sum l + margin (front k) l) / 2.
  Lemma margin_from_total l : margin (front k) l = 2 * T l - sum l.
  Proof.
    destruct (margin_has_parity (front k) front_takes_coins sum) with (p := l) as [x E].
    - intros [|a p]; [easy|]. cbn. destruct k; [lia|easy].
    - intros. apply sum_split.
    - unfold T. rewrite E. replace (sum l + _) with (x * 2) by lia.
      now rewrite Z.div_mul, Z.mul_comm.
  Qed.

  (* The mover's total at each position of a row, which is 0 from its end on. *)
  Definition totals l i := T (skipn i l).
  Lemma past_the_end l i : (length l <= i)%nat -> totals l i = 0.
  Proof. intros H. unfold totals. now rewrite skipn_all2. Qed.

  (* The mover leaves the opponent the least of the next k totals. *)
  Lemma mover_leaves_the_least l i : (i < length l)%nat ->
    is_least (totals l) (S i) (k + i) (sum (skipn i l) - totals l i).
  Proof.
    intros Hi. unfold totals at 2. set (p := skipn i l).
    assert (Len : length p = (length l - i)%nat) by apply skipn_length.
    assert (Gain : forall m, sum (firstn m p) - margin (front k) (skipn m p) = sum p - 2 * totals l
      (i + m)).
    { intros m. rewrite margin_from_total, (sum_split p m). unfold totals, p. rewrite skip_twice.
      lia. }
    split.
    - intros n Hn. pose (m := Nat.min (n - i) (length p)).
      pose proof (no_move_is_better (front k) front_takes_coins m p) as B.
      cbn [legal worth after front] in B.
      rewrite in_seq, Gain, margin_from_total in B.
      replace (totals l n) with (totals l (i + m)); [lia|].
      destruct (le_lt_dec n (length l)); [f_equal|rewrite !past_the_end]; lia.
    - destruct (some_move_is_best (front k) front_takes_coins p) as [[Over _]|(m & Legal & B)].
      { apply (f_equal (@length _)) in Over. cbn in Over. rewrite seq_length in Over. lia. }
      cbn [legal worth after front Move] in *. rewrite in_seq in Legal.
      rewrite Gain, margin_from_total in B.
      exists (i + m)%nat. lia.
  Qed.

  (* The first loop leaves in each cell the least total from the start of the next lap. *)
  Lemma forwards_spec f count : forall j least,
    is_least f k (k + j) (min least (f (k + j)%nat)) ->
    Forall2 (fun j cell => is_least f k (k + j) cell) (seq j count)
      (forwards least (map (fun j => f (k + j)%nat) (seq j count))).
  Proof.
    induction count as [|count IH]; intros j least H; cbn; constructor; auto.
    apply IH. rewrite Nat.add_succ_r. eapply least_of_two; [exact H|apply least_of_one].
  Qed.

  (* The second turns those cells into this lap's totals, while `least` covers the rest of the lap.
     *)
  Lemma backwards_spec l count : forall i window, (i + count = k)%nat ->
    Forall2 (fun j cell => is_least (totals l) k (k + j) cell) (seq i count) window ->
    exists least, backwards window (skipn i l) (sum (skipn k l)) =
        (map (totals l) (seq i count), least, sum (skipn i l)) /\
      forall j cell, is_least (totals l) k j cell -> is_least (totals l) i j (min least cell).
  Proof.
    induction count as [|count IH]; intros i window Hk Cells;
      inversion Cells as [|? cell ? rest Cell Rest]; subst window.
    { exists None. replace i with k by lia. auto. }
    destruct (IH (S i) rest ltac:(lia) Rest) as (least & E & Covers). cbn [seq map].
    pose proof (skip_twice l i 1) as Next. rewrite Nat.add_1_r in Next.
    pose proof (skipn_length i l) as Len.
    destruct (skipn i l) as [|coin lap] eqn:Lap; cbn [length] in Len;
      change (skipn 1 ?x) with (tl x) in Next.
    - assert (Zero : forall j c, is_least (totals l) k j c -> c = 0).
      { intros j c [_ (n & ? & <-)]. apply past_the_end. lia. }
      exists None. split.
      + rewrite <- Next in E. rewrite past_the_end, (Zero _ _ Cell) by lia.
        destruct rest; injection E as <- _ ->; reflexivity.
      + intros j c Least. cbn. rewrite (Zero _ _ Least). destruct Least as [_ (n & ? & _)].
        split; [intros m ?|exists n]; rewrite past_the_end; lia.
    - cbn [backwards]. cbn [tl] in Next. rewrite <- Next in E. rewrite E.
      pose proof (least_is_unique _ _ _ _ _ (Covers _ _ Cell) (mover_leaves_the_least l i
        ltac:(lia))) as U.
      rewrite Lap in U. change (sum (coin :: lap)) with (coin + sum lap) in *.
      replace (sum lap + coin - min least cell) with (totals l i) by lia.
      eexists; split; [f_equal; lia|]. intros j c Least%Covers.
      replace (min _ c) with (Z.min (totals l i) (min least c)) by (destruct least; cbn; lia).
      eapply least_of_two; [apply least_of_one|exact Least].
  Qed.

  (* So the window always holds the totals of its lap. *)
  Lemma walk_spec rounds : forall l, (length l <= rounds)%nat ->
    Front.walk rounds k l = (map (totals l) (seq 0 k), sum l).
  Proof.
    assert (Empty : forall n i, repeat 0 n = map (totals []) (seq i n)).
    { induction n; intros; cbn [repeat seq map]; f_equal; auto. rewrite past_the_end; cbn; lia. }
    induction rounds as [|n IH]; intros [|a r] H; try (cbn in H; lia); try (cbn [Front.walk];
      now rewrite (Empty k O)).
    cbn [Front.walk]. remember (a :: r) as l. rewrite IH by (rewrite skipn_length; lia).
    unfold step.
    rewrite (map_ext _ (fun j => totals l (k + j))) by (intros; unfold totals;
      now rewrite skip_twice).
    edestruct (backwards_spec l k O) as (least & E & _); [easy|apply (forwards_spec _ _ O None)|].
    { rewrite Nat.add_0_r. apply least_of_one. }
    cbn [skipn] in E. now rewrite E.
  Qed.
End OneLimit.

Theorem sliding_minimum_is_exact : the_sliding_minimum_is_exact.
Proof.
  intros k l H. unfold Front.score, is_score. rewrite walk_spec, margin_from_total by auto.
  destruct k; [lia|]. unfold totals. cbn [seq map hd skipn fst snd]. lia.
Qed.
