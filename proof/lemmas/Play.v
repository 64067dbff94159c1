(* The scan plays the ends game perfectly. *)
From Coingame Require Export Ends Overflow.

(* The heart of it: if the left walk's value is at least t and the right one's at most t, the left
   coin is a best move. Either it is a largest coin, or the first largest coin fuses away. *)
Theorem greater_end_is_best t l : forall a,
  at_least True True t 0 (a :: l) -> far_end_below t (a :: l) -> D (a :: l) = a - D l.
Proof.
  induction l as [l IH] using shorter_rows; intros a Near Far.
  destruct (first_largest l a) as [|(p & M & q & -> & Ha & Hp & Hq)].
  { now apply largest_end_is_best. }
  destruct q as [|y q].
  { exfalso. destruct Near. apply (far_end_is_no_peak t (a :: p) M); auto; easy || lia. }
  apply (Forall_impl (fun coin => coin <= M)) in Hp; [|lia]. split_last p m x.
  - pose proof (left_is_possible a (M :: y :: q)). pose proof (left_is_possible y q).
    cbn [app] in *.
    assert (D (a - M + y :: q) = a - M + y - D q).
    { apply IH; [by_lengths|apply (bounds_survive_fusion _ _ a M y q [])|
        apply (far_bound_survives_fusion _ _ t [])]; by_bounds. }
    rewrite fusion_at_end, (largest_end_is_best M) in * by by_bounds. lia.
  - rewrite <- app_assoc in *. cbn [app] in *. rewrite app_comm_cons, !fusion by by_bounds.
    apply IH; [by_lengths| |apply (far_bound_survives_fusion _ _ t (a :: m)); by_bounds].
    apply (bounds_survive_fusion _ _ x M y q (a :: m)); auto; try by_bounds. now left.
Qed.

(* The length and the value of the block at one side. *)
Definition block_at side row := match from side row with [] => (O, 0) | a :: l => block a l end.
Definition without side k row := from side (skipn k (from side row)).
Definition opposite side := match side with Left => Right | Right => Left end.

(* A row that has coins can be seen from any side as a first coin and the rest. *)
Lemma seen_from side row : row <> [] -> exists a l, row = from side (a :: l).
Proof. intros H. apply ends_legal. destruct row; [easy|]. destruct side; cbn; auto. Qed.

(* No block is above the other end's bound. *)
Lemma far_end_is_below side a l t : snd (block_at (opposite side) (from side (a :: l))) <= t ->
  far_end_below t (a :: l).
Proof.
  unfold block_at, far_end_below.
  replace (from (opposite side) _) with (rev (a :: l)) by (destruct side; cbn [from opposite];
    now rewrite ?rev_involutive).
  destruct (rev (a :: l)); [easy|apply block_is_at_most].
Qed.

(* Taking the greater block is best play, and the block acts as one coin. *)
Lemma greater_block_is_best side row : row <> [] -> let k := fst (block_at side row) in
  snd (block_at (opposite side) row) <= snd (block_at side row) ->
  D row = snd (block_at side row) - D (without side k row) /\
  forall later, is_best_line ends later (without side k row) ->
    is_best_line ends (repeat side k ++ later) row.
Proof.
  intros (a & l & ->)%(seen_from side) k Far%far_end_is_below. subst k.
  unfold block_at, without in *. rewrite from_from in *.
  destruct (whole_block_is_best (fun l => D (from side l)) True (snd (block a l)) _
    (far_end_stays_below (snd (block a l)))) with (l := l) (a := a) (s := 0) as [Run Value];
    try easy; [|now left|].
  { intros b m. rewrite !D_from. apply greater_end_is_best. }
  split; [exact Value|]. intros later.
  apply (best_run_starts_line ends (from side)); auto using ends_move.
Qed.

(* A kept block was found on this row, when it had more coins at its other end. *)
Definition is_kept kept side row := forall b, kept = Some b ->
  exists more, (len b, value b) = block_at Left (from side row ++ more).

(* So the model always has the true block of each side. *)
Lemma refreshed_spec kept side row : accepted row -> row <> [] -> is_kept kept side row ->
  exists b, refreshed kept side row = Some b /\ (len b, value b) = block_at side row.
Proof.
  intros Ok%(accepted_from side) (a & l & ->)%(seen_from side) Kept.
  unfold refreshed, is_kept, block_at in *. rewrite from_from, from_length, find_spec in * by easy.
  destruct kept as [b|]; [destruct (Nat.ltb_spec (length (a :: l)) (len b))|]; eexists; split; auto;
    try (symmetry; apply surjective_pairing).
  destruct (Kept b eq_refl) as [more E]. cbn in E. rewrite E. symmetry. apply block_that_fits.
  now rewrite <- E.
Qed.

(* What taking a block does to the loop's invariant. *)
Lemma after_a_block side row : accepted row -> row <> [] ->
  let k := fst (block_at side row) in let rest := without side k row in
  accepted rest /\ (1 <= k)%nat /\ (length rest + k = length row)%nat /\
  within k (snd (block_at side row)) /\ (forall x,
    signed (length rest) (- x) = signed (length row) x) /\
  forall b, (len b, value b) = block_at (opposite side) row ->
    is_kept (Some b) (opposite side) rest.
Proof.
  intros Ok%(accepted_from side) (a & l & ->)%(seen_from side). unfold without.
  unfold block_at at 1 2 3 4 5 6 7 8 9.
  cbn zeta. rewrite ?from_from, !from_length, skipn_length in *.
  destruct (block_shape l a) as (_ & Odd & ?).
  split; [auto using accepted_from, accepted_rest|]. cbn [length]. repeat split; try lia.
  - destruct Ok. apply (value_is_within l a 0); unfold within; by_bounds.
  - intros x. unfold signed. rewrite Nat.even_sub, Odd by lia. destruct (Nat.even (S _)); cbn; lia.
  - intros b E ? [= <-]. exists (rev (firstn (fst (block a l)) (a :: l))). rewrite E.
    unfold block_at.
    destruct side; cbn [from opposite]; rewrite ?rev_involutive, <- rev_app_distr, firstn_skipn;
      auto.
Qed.

Notation sides takes := (flat_map (fun take => repeat (fst take) (snd take)) takes).

(* The loop's invariant: the lead and the margin of what is left make up the margin. *)
Lemma play_loop_spec rounds : forall row left_ right_ lead taken,
  accepted row -> (length row <= rounds)%nat -> is_kept left_ Left row ->
    is_kept right_ Right row ->
  within taken lead -> Z.of_nat (taken + length row) < 2 ^ 31 ->
  exists takes, play_loop rounds row left_ right_ lead = Some (signed (length row) (lead + D row),
    takes) /\
    is_best_line ends (sides takes) row.
Proof.
  induction rounds as [|n IH]; intros [|a r] L R lead taken Ok Hn HL HR Lead Room;
    try (exists []; rewrite D_none, Z.add_0_r; easy). { cbn in Hn; lia. }
  cbn [play_loop]. assert (Coins : a :: r <> []) by easy. remember (a :: r) as row; clear Heqrow.
  destruct (refreshed_spec L Left row) as (l & -> & El); auto.
  destruct (refreshed_spec R Right row) as (r' & -> & Er); auto. compare_all.
  1: pose (side := Left). 2: pose (side := Right).
  all: destruct (greater_block_is_best side row Coins) as [Value Line]; subst side;
    [cbn [opposite]; rewrite <- El, <- Er; cbn; lia|].
  1: destruct (after_a_block Left row Ok Coins) as (Ok' & ? & ? & ? & Sign & Kept);
    rewrite <- El in *.
  2: destruct (after_a_block Right row Ok Coins) as (Ok' & ? & ? & ? & Sign & Kept);
    rewrite <- Er in *.
  all: cbn [fst snd] in *; unfold within in *; rewrite !fits by lia; rewrite <- Sign.
  - destruct (IH _ None (Some r') (- (lead + value l)) (taken + len l)%nat Ok') as (takes & E & ?);
      auto; try easy; try lia.
    unfold without in E at 1. cbn [from] in E. rewrite E. exists ((Left, len l) :: takes).
    split; [do 3 f_equal; lia|now apply Line].
  - destruct (IH _ (Some l) None (- (lead + value r')) (taken + len r')%nat Ok') as (takes & E &
      ?); auto; try easy; try lia.
    unfold without in E at 1. cbn [from] in E. rewrite skipn_rev, rev_involutive in E. rewrite E.
    exists ((Right, len r') :: takes). split; [do 3 f_equal; lia|now apply Line].
Qed.

(* A margin is a sum of the coins with some signs. *)
Lemma margin_is_within l : i32s l -> within (length l) (D l).
Proof.
  unfold within. induction l as [[|a l] IH] using shorter_rows; intros H. { easy. }
  split_last l m z. { rewrite D_one. cbn [length]. by_bounds. }
  pose proof (IH (m ++ [z]) ltac:(by_lengths) ltac:(by_bounds)).
  pose proof (IH (a :: m) ltac:(by_lengths) ltac:(by_bounds)). rewrite D_more.
  assert (- 2 ^ 31 <= a < 2 ^ 31 /\ - 2 ^ 31 <= z < 2 ^ 31) by by_bounds. by_lengths.
Qed.

(* So `play` gives the margin, and blocks that make an optimal line. *)
Lemma play_spec row : accepted row ->
  exists takes, play row = Some (D row, takes) /\ is_best_line ends (sides takes) row.
Proof.
  intros Ok. unfold play. pose proof Ok as [Short Bound%margin_is_within].
  destruct (play_loop_spec (length row) row None None 0 0) as (takes & -> & ?); try easy.
  exists takes. unfold signed, within in *.
  destruct (Nat.even _); rewrite fits by lia; split; auto; do 2 f_equal; lia.
Qed.

Theorem line_is_optimal : the_line_is_optimal.
Proof. intros row (takes & E & ?)%play_spec. unfold line. rewrite E. eauto. Qed.

Theorem score_is_exact : the_score_is_exact.
Proof.
  intros row Ok. unfold score. destruct (play_spec row Ok) as (takes & -> & _).
  destruct Ok as [Short Coins].
  rewrite (total_spec row 0) by easy. pose proof (sum_is_within _ Coins).
  pose proof (margin_is_within _ Coins).
  destruct (margin_has_parity ends ends_takes_coins sum) with (p := row) as [first E].
  { now intros [|]. }
  { intros side ? (a & l & ->)%ends_legal. destruct (ends_move side a l) as (_ & -> & ->).
    destruct side; cbn; auto. unfold sum. induction (rev l); cbn; lia. }
  unfold from_margin, within, is_score, D in *. rewrite fits by lia.
  replace (0 + sum row + margin ends row) with (first * 2) by lia. rewrite Z.div_mul, fits by lia.
  eexists; split; [easy|]. cbn [fst snd]. lia.
Qed.

Theorem best_move_is_optimal : the_best_move_is_optimal.
Proof.
  intros row Ok Coins. unfold best_side.
  destruct (refreshed_spec None Left row) as (l & A & El); try easy.
  destruct (refreshed_spec None Right row) as (r & B & Er); try easy.
  cbn [refreshed] in A, B. rewrite A, B. eexists; split; [easy|].
  set (side := if _ <=? _ then _ else _).
  destruct (after_a_block side row Ok Coins) as (Ok' & Long & _).
  destruct (greater_block_is_best side row Coins) as [_ Line].
  { subst side. compare_all; cbn [opposite]; rewrite <- El, <- Er; cbn; lia. }
  destruct (line_is_optimal _ Ok') as (later & _ & Later%Line).
  destruct (fst (block_at side row)); [lia|apply Later].
Qed.
