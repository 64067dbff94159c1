(* The ends game, around its largest coin. D is the margin. *)
From Coingame Require Export Minimax.

Definition D : list Z -> Z := margin ends.

(* A move from a side takes the first coin that is seen from there. *)
Lemma ends_move side a l : In side (legal ends (from side (a :: l))) /\
  worth ends side (from side (a :: l)) = a /\ after ends side (from side (a :: l)) = from side l.
Proof. destruct side; cbn; [tauto|]. rewrite last_last, removelast_last.
  destruct (rev l); cbn; tauto. Qed.

(* Any legal move is of that form. *)
Lemma ends_legal side row : In side (legal ends row) -> exists a l, row = from side (a :: l).
Proof.
  rewrite <- (from_from side row). destruct (from side row); eauto. now destruct side.
Qed.

(* So it leaves fewer coins. *)
Lemma ends_takes_coins m p : In m (legal ends p) -> (length (after ends m p) < length p)%nat.
Proof.
  intros (a & l & ->)%ends_legal. destruct (ends_move m a l) as (_ & _ & ->).
  rewrite !from_length. cbn. lia.
Qed.

(* The margin of no coins, of one, and of more. *)
Lemma D_none : D [] = 0.
Proof. reflexivity. Qed.
Lemma D_one a : D [a] = a.
Proof. cbn. lia. Qed.
Lemma D_more a m z : D (a :: m ++ [z]) = Z.max (a - D (m ++ [z])) (z - D (a :: m)).
Proof.
  unfold D. rewrite (margin_unfold ends ends_takes_coins).
  cbn [legal ends map greatest fold_right worth after hd tl].
  rewrite app_comm_cons, last_last, removelast_last. lia.
Qed.

(* Reversing a row keeps its margin. *)
Lemma D_reversed l : D (rev l) = D l.
Proof.
  induction l as [[|a l] IH] using shorter_rows; auto. split_last l m z; auto.
  rewrite D_more, <- (IH (m ++ [z])), <- (IH (a :: m)) by by_lengths. flatten. rewrite D_more. lia.
Qed.
Lemma D_from side l : D (from side l) = D l.
Proof. destruct side; [easy|apply D_reversed]. Qed.

(* The mover can always take the left coin. *)
Lemma left_is_possible a l : a - D l <= D (a :: l).
Proof. split_last l m z; rewrite ?D_one, ?D_none, ?D_more; lia. Qed.

(* Changing an end coin by d changes the margin by at most d. *)
Lemma small_change l a b : Z.abs (D (a :: l) - D (b :: l)) <= Z.abs (a - b).
Proof. induction l using rev_ind; rewrite ?D_one, ?D_more; lia. Qed.

(* An end coin that is a largest coin is a best move. *)
Lemma largest_end_is_best a l : none_above a l -> D (a :: l) = a - D l.
Proof.
  induction l as [l IH] using shorter_rows; intros H. split_last l m z.
  { rewrite D_one, D_none; lia. }
  assert (z <= a) by by_bounds.
  assert (E : D (a :: rev m) = a - D (rev m)) by (apply IH; [by_lengths|by_bounds]).
  pose proof (small_change (rev m) z a). pose proof (left_is_possible a m).
  rewrite D_reversed in E. rewrite D_more, <- (D_reversed (m ++ _)), rev_unit. lia.
Qed.

(* Fusion, where the three coins are at the end of the row. *)
Lemma fusion_at_end x M y q : x <= M -> y <= M -> none_above M q ->
  D (x :: M :: y :: q) = D (x - M + y :: q).
Proof.
  intros Hx Hy. induction q as [|z q IH] using rev_ind; intros H. { cbn. lia. }
  pose proof (D_more x (M :: y :: q) z) as E. cbn [app] in E.
  rewrite E, IH, (largest_end_is_best M), !D_more by by_bounds.
  pose proof (small_change q y (x - M + y)). lia.
Qed.

(* Fusion: if M is a largest coin, the neighbours x, M, y act as the one coin x - M + y. *)
Lemma fusion x M y p : forall q, x <= M -> y <= M -> none_above M p -> none_above M q ->
  D (p ++ x :: M :: y :: q) = D (p ++ x - M + y :: q).
Proof.
  induction p as [|a p IHp]; intros q Hx Hy Hp. { now apply fusion_at_end. }
  induction q as [|z q IHq] using rev_ind; intros Hq.
  - rewrite <- D_reversed, <- (D_reversed (_ ++ [_])), !rev_app_distr. cbn [rev app].
    rewrite fusion_at_end by by_bounds. do 2 f_equal; lia.
  - pose proof (D_more a (p ++ x :: M :: y :: q) z) as E.
    pose proof (D_more a (p ++ x - M + y :: q) z) as F.
    rewrite <- app_assoc in E, F. cbn [app] in *. rewrite E, F, IHp, IHq by by_bounds. auto.
Qed.

(* Either no coin is above a, or there is a first largest coin, which is. *)
Lemma first_largest l : forall a, none_above a l \/
  exists p M q, l = p ++ M :: q /\ a < M /\ Forall (fun coin => coin < M) p /\ none_above M q.
Proof.
  induction l as [|b l IH]; intros a; auto. destruct (Z_le_gt_dec b a).
  - destruct (IH a) as [|(p & M & q & -> & ?)]; auto. right; exists (b :: p), M, q; by_bounds.
  - right. destruct (IH b) as [|(p & M & q & -> & ?)]; [exists [], b, l|exists (b :: p), M, q];
      by_bounds.
Qed.
