(* The model of the tray's solver plays perfectly. *)
From Coingame Require Export TrayRule.
Import Tray(Offer, Build_Offer, beats, next_offer, best_offer, change, remove, value_when_dead).

Definition alternating (l : list Z) := fold_right Z.sub 0 l.

(* An even stack, an empty row, or a tray of them; and what its opener gets if it is played
   through. *)
Definition is_even_stack (row : Row) := exists side l,
  (l = [] \/ fst row = Stack side) /\ snd row = from side l /\ Nat.even (length l) = true.
Definition row_value (row : Row) := match fst row with Stack side => alternating (from side (snd
  row)) | Both => 0 end.
Definition dead_value rows := sum (map row_value rows).
Definition is_dead (row : Row) := is_even_stack row /\ forall t, calm t row.

(* After a move in an even stack, the other player can answer in the same stack. *)
Lemma answer_in_kind rows a rows' : move rows a rows' -> Forall is_even_stack rows ->
  exists b rows'', move rows' b rows'' /\ Forall is_even_stack rows'' /\
    dead_value rows = a - b + dead_value rows''.
Proof.
  unfold dead_value, sum. induction 1 as [open side a l rest Open|row rest a rest' _ IH];
    intros [Row Rest]%Forall_cons_iff.
  - destruct Row as (side' & k & Kind & E & Even). cbn [fst snd] in *.
    pose proof (f_equal (@length Z) E) as Len. rewrite !from_length in Len. rewrite <- Len in Even.
    destruct Kind as [->| ->]; [easy|]. destruct (which_ends _ _ Open) as [|[= ->]]; [easy|].
    destruct l as [|b l]; [easy|]. exists b, ((Stack side, from side l) :: rest).
    split; [now constructor|split].
    + constructor; auto. exists side, l. auto.
    + cbn [map fold_right]. unfold row_value at 1 3. cbn [fst snd]. rewrite !from_from. cbn.
      unfold alternating. lia.
  - destruct (IH Rest) as (b & rest'' & ? & ? & ?). exists b, (row :: rest'').
    cbn [map fold_right]. intuition (auto using move; lia).
Qed.

(* A tray with no coins is worth nothing either way. *)
Lemma nothing_left rows : size rows = O -> V rows = 0 /\ dead_value rows = 0.
Proof.
  intros H. split. { unfold V, margin. change (coins_left tray rows) with (size rows).
  now rewrite H. }
  induction rows as [|[[[]|] [|]] rows IH]; try easy; exact (IH H).
Qed.

(* So the opener of even stacks gets no more than their value. *)
Lemma even_stacks_give_no_more rows : Forall is_even_stack rows -> V rows <= dead_value rows.
Proof.
  induction rows as [rows IH] using (induction_ltof1 _ size); unfold ltof in IH. intros Even.
  destruct (V_is_reached rows) as [[[-> ->]%nothing_left _]|(a & rows' & First & ->)]; [easy|].
  destruct (answer_in_kind _ _ _ First Even) as (b & rows'' & Second & Even' & ->).
  pose proof (V_at_least _ _ _ Second). apply move_size in First, Second.
  pose proof (IH rows'' ltac:(lia) Even'). lia.
Qed.

(* Beside dead stacks, an odd stack's front is a best move. *)
Lemma odd_stack_is_best side a l rest : Forall is_dead rest -> Nat.even (length l) = true ->
  W (Stack side) side (a :: l) rest = a - W (Stack side) side l rest.
Proof.
  intros Dead Odd. apply (greatest_end_is_best _ _ (snd (block a l))); auto using stack_front.
  - apply block_is_at_least; [right; auto|lia].
  - split; [easy|]. revert Dead. apply Forall_impl. now intros row [_ H].
Qed.

(* And an even one gives its opener just its value. *)
Lemma even_stack_value rest : Forall is_dead rest -> forall side l, Nat.even (length l) = true ->
  W (Stack side) side l rest = alternating l + dead_value rest.
Proof.
  assert (Rows : forall rest, Forall is_dead rest ->
    (forall side, W (Stack side) side [] rest = dead_value rest) ->
    forall side l, Nat.even (length l) = true ->
      W (Stack side) side l rest = alternating l + dead_value rest).
  { clear rest. intros rest Dead Empty side l. by_pairs l IH; [intros; apply Empty|easy|].
    intros Even. apply Z.le_antisymm.
    - unfold W. rewrite even_stacks_give_no_more. { unfold dead_value, row_value.
      cbn [map sum fold_right fst snd]. now rewrite from_from. }
      constructor; [exists side, (b :: c :: r); auto|]. revert Dead. apply Forall_impl.
      now intros row [].
    - pose proof (W_at_least _ _ _ _ _ _ _ (at_front _ side b (c :: r) rest (stack_front side))) as
        H.
      rewrite odd_stack_is_best, IH in H by auto. unfold alternating in *. cbn [fold_right]. lia. }
  induction 1 as [|[open k] rest Row Dead IH]; apply Rows; auto; intros side.
  { apply nothing_left. now rewrite size_with. }
  destruct Row as [(side' & l & Kind & E & Even) _]. cbn [fst snd] in *. subst k. unfold W.
  rewrite empty_row.
  destruct Kind as [->| ->].
  - rewrite empty_row, <- (empty_row (Stack side) side). fold (W (Stack side) side [] rest).
    rewrite IH by easy. now destruct open as [[]|], side'.
  - fold (W (Stack side') side' l rest). rewrite IH by easy. unfold dead_value, row_value.
    cbn [map sum fold_right fst snd]. now rewrite from_from.
Qed.

(* So beside dead stacks, any stack is best played to its end. *)
Lemma lone_stack_is_played_through side rest : Forall is_dead rest -> forall l,
  best_run (fun l => W (Stack side) side l rest) (length l) l.
Proof.
  intros Dead. induction l as [|a l IH]; cbn [best_run length]; auto. split; auto.
  destruct (Nat.even (length l)) eqn:Parity; [now apply odd_stack_is_best|].
  destruct l as [|b l]; [easy|].
  assert (Even : Nat.even (length l) = true) by (cbn [length] in Parity;
    now rewrite Nat.even_succ, <- Nat.negb_even, negb_false_iff in Parity).
  rewrite (odd_stack_is_best side b), !even_stack_value by auto. unfold alternating.
  cbn [fold_right]. lia.
Qed.

(* What a row offers: its front block if that is live and no worse than the back one, or else
   itself, dead. *)
Lemma next_offer_spec open row : accepted row ->
  match next_offer (open, row) with
  | None => row = []
  | Some (Build_Offer side count gain) => exists a l, row = from side (a :: l) /\
    opens open side = true /\
    match gain with
    | Some x => (count, x) = block a l /\ live (open = Both) a l /\
                (open = Both -> snd (block_at (opposite side) row) <= x)
    | None => count = S (length l) /\ open = Stack side /\ stops a l = false /\
      Nat.even (length l) = false
    end
  end.
Proof.
  intros Ok. destruct row as [|c r]; [easy|]. cbn [next_offer].
  assert (Coins : c :: r <> []) by easy. remember (c :: r) as row. clear Heqrow.
  assert (Side : forall side, exists a l, row = from side (a :: l) /\
    block_at side row = block a l /\
    Tray.block_at side row = Build_Block (fst (block a l)) (snd (block a l)) (stops a l)).
  { intros side. destruct (seen_from side row Coins) as (a & l & ->). exists a, l.
    apply (accepted_from side) in Ok.
    unfold Tray.block_at, block_at. rewrite from_from in *. now rewrite find_spec. }
  unfold live. destruct open as [side|].
  - destruct (Side side) as (a & l & -> & _ & ->). rewrite from_length.
    cbn [length stopped len value]. rewrite Nat.even_succ, <- Nat.negb_even.
    destruct (stops a l) eqn:?, (Nat.even (length l)) eqn:?; cbn [negb andb]; exists a, l;
      rewrite <- ?surjective_pairing; intuition (auto using stack_front; easy).
  - destruct (Side Left) as (a & l & ? & El & ->), (Side Right) as (z & m & ? & Er & ->).
    unfold beats. cbn [Tray.gain len value].
    destruct (Z.ltb_spec (snd (block a l)) (snd (block z m))); [exists z, m|exists a, l];
      cbn [opposite];
      rewrite <- surjective_pairing, ?El, ?Er; intuition lia.
Qed.

(* A row whose offer does not beat another is calm at that one's value, or dead if that one is. *)
Definition is_beaten_by best row := forall offer, next_offer row = Some offer ->
  beats offer best = false.
Lemma beaten_row_is_calm best row : accepted (snd row) -> is_beaten_by best row ->
  match Tray.gain best with Some t => calm t row | None => is_dead row end.
Proof.
  destruct row as [open row]. intros Spec%(next_offer_spec open) Beaten.
  unfold is_beaten_by, beats in Beaten. cbn [snd] in *.
  destruct (next_offer (open, row)) as [[side count [x|]]|].
  - destruct Spec as (a & l & -> & Open & Block & _ & Back). specialize (Beaten _ eq_refl).
    cbn in Beaten.
    destruct (Tray.gain best) as [t|]; [apply Z.ltb_ge in Beaten|easy]. apply calm_from; try easy.
    split.
    + apply block_is_at_most. now rewrite <- Block.
    + intros Two%Back. unfold block_at in Two. rewrite <- (from_opposite side), from_from in Two.
      destruct (rev (a :: l)) eqn:E; [cbn in E; now destruct (rev l)|]. apply block_is_at_most. lia.
  - destruct Spec as (a & l & -> & Open & _ & -> & Stops & Even).
    assert (forall t, calm t (Stack side, from side (a :: l))).
    { intros t. apply calm_from; try easy. split; [|easy]. apply (grant False True); try easy.
      now apply dead_is_at_most. }
    destruct (Tray.gain best); auto. split; auto. exists side, (a :: l). cbn [length].
    rewrite Nat.even_succ, <- Nat.negb_even, Even. auto.
  - subst row. destruct (Tray.gain best); [now left|]. split; [exists Left, []; auto|now left].
Qed.

(* No row beats the best offer. *)
Lemma best_offer_spec rows :
  match best_offer rows with
  | None => Forall (fun row => next_offer row = None) rows
  | Some (place, best) => exists before row after, rows = before ++ row :: after /\
    place = length before /\
      next_offer row = Some best /\ Forall (is_beaten_by best) rows
  end.
Proof.
  assert (Self : forall row o, next_offer row = Some o -> is_beaten_by o row).
  { intros row o E o'. rewrite E. intros [= <-]. unfold beats.
    destruct (Tray.gain o); auto using Z.ltb_irrefl. }
  induction rows as [|row rows IH]; cbn [best_offer]; auto.
  destruct (next_offer row) as [own|] eqn:Own, (best_offer rows) as [[place other]|]; auto.
  - destruct IH as (before & r & after & E & -> & Offer & All).
    destruct (beats other own) eqn:Beats.
    + exists (row :: before), r, after. rewrite E at 1. repeat split; auto. constructor; auto.
      intros o. rewrite Own. intros [= <-].
      unfold beats in *. destruct (Tray.gain own), (Tray.gain other); try easy.
      rewrite Z.ltb_lt, Z.ltb_ge in *. lia.
    + exists [], row, rows. repeat split; auto. constructor; auto. revert All. apply Forall_impl.
      intros r' H o G%H.
      unfold beats in *. destruct (Tray.gain own), (Tray.gain other), (Tray.gain o); try easy.
      rewrite Z.ltb_ge in *. lia.
  - exists [], row, rows. repeat split; auto. constructor; auto. revert IH. apply Forall_impl.
    intros r' H o. now rewrite H.
  - destruct IH as (before & r & after & E & -> & Offer & All). exists (row :: before), r, after.
    rewrite E at 1.
    repeat split; auto. constructor; auto. intros o. now rewrite Own.
Qed.

(* Taking the best offer is best play, and gains what the offer says. *)
Lemma best_offer_is_best open row side count gain rest : accepted (coins ((open, row) :: rest)) ->
  let offer := Build_Offer side count gain in let F l := W open side l rest in
  next_offer (open, row) = Some offer -> Forall (is_beaten_by offer) rest ->
  exists l, row = from side l /\ opens open side = true /\ (1 <= count)%nat /\ best_run F count l /\
    F l = match gain with Some x => x - F (skipn count l) | None => alternating l + F (skipn count
      l) end.
Proof.
  intros [Spec%(next_offer_spec open) Ok]%accepted_parts offer F Offer Beaten. cbn [snd] in Spec.
  rewrite Offer in Spec.
  assert (Rest : Forall (fun row => match gain with Some t => calm t row | None => is_dead row end)
    rest).
  { clear F. induction Beaten; constructor; apply accepted_parts in Ok as []; auto.
    now apply (beaten_row_is_calm offer). }
  destruct Spec as (a & l & -> & Open & Spec). exists (a :: l). do 2 (split; auto).
  destruct gain as [x|].
  - destruct Spec as (Block & Live & Back). pose proof (block_shape l a) as Shape.
    destruct (whole_block_is_best F (open = Both) x (all_else_calm open x rest)) with (l := l) (a
      := a) (s := 0);
      cbn [Z.add] in *; rewrite <- ?Block in *; cbn [fst snd] in *; try easy.
    + intros b m [Far ?]. split; auto. intros Two%Far. eapply far_end_stays_below, Two.
    + intros b m. now apply greatest_end_is_best.
    + split; auto. intros Two%Back. eapply far_end_is_below, Two.
  - destruct Spec as (-> & -> & _ & Odd). split; [lia|split].
    { now apply (lone_stack_is_played_through side rest Rest (a :: l)). }
    subst F. cbn beta. cbn [skipn]. rewrite skipn_all, !even_stack_value; auto. cbn [length].
    now rewrite Nat.even_succ, <- Nat.negb_even, Odd.
Qed.

(* The model's own ways of reaching into a row. *)
Lemma change_spec before open row after f :
  change (length before) f (before ++ (open, row) :: after) = before ++ (open, f row) :: after /\
  nth (length before) (map snd (before ++ (open, row) :: after)) [] = row.
Proof. induction before as [|[] before [A B]]; cbn; auto. now rewrite A. Qed.
Lemma remove_spec side count l : remove side count (from side l) = from side (skipn count l).
Proof.
  destruct side; [easy|]. cbn. rewrite <- (rev_involutive (firstn _ _)), <- skipn_rev.
  now rewrite rev_involutive.
Qed.

(* The loop's invariant. *)
Lemma tray_play_spec rounds : forall rows, accepted (coins rows) -> (size rows <= rounds)%nat ->
  fst (Tray.play rounds rows) = V rows /\ is_best_line tray (snd (Tray.play rounds rows)) rows.
Proof.
  assert (Over : forall rows, size rows = O -> 0 = V rows /\ is_best_line tray [] rows).
  { intros rows H. split; [symmetry; now apply nothing_left|now apply over_iff_empty]. }
  induction rounds as [|n IH]; intros rows Ok Hn. { apply Over. lia. }
  cbn [Tray.play]. pose proof (best_offer_spec rows) as Best.
  destruct (best_offer rows) as [[place [side count gain]]|].
  2: { apply Over. clear - Best. induction Best as [|[[|] [|]] rows]; easy. }
  destruct Best as (before & [open row] & after & -> & -> & Offer & Beaten).
  cbn [Tray.side Tray.count Tray.gain fst snd].
  assert (Order : forall row, Permutation (before ++ row :: after) (row :: before ++ after)) by
    (symmetry; apply Permutation_middle).
  assert (Same : forall row, accepted (coins (before ++ row :: after)) <-> accepted (coins (row ::
    before ++ after))).
  { intros r. pose proof (Permutation_flat_map snd (Order r)) as P. unfold accepted, coins.
    rewrite (Permutation_length P). split; intros [? H]; split; auto; revert H;
      now apply Permutation_Forall. }
  rewrite Order in Beaten. rewrite Same in Ok. rewrite (size_in_any_order _ _ (Order _)) in Hn.
  destruct (best_offer_is_best _ _ _ _ _ _ Ok Offer (Forall_inv_tail Beaten)) as (l & ->
    & Open & ? & Run & Value).
  destruct (change_spec before open (from side l) after (remove side count)) as [-> ->].
  rewrite remove_spec.
  pose proof (best_run_length _ _ _ Run). rewrite size_with in Hn.
  destruct (IH (before ++ (open, from side (skipn count l)) :: after)) as [-> Later].
  { rewrite Same. destruct Ok as [Short Bound].
    fold (size ((open, from side l) :: before ++ after)) in Short. split.
    - fold (size ((open, from side (skipn count l)) :: before ++ after)).
      rewrite size_with, ?skipn_length in *. lia.
    - apply Forall_app in Bound as [Bound%(from_bounds _ side) ?]. apply Forall_app. split; auto.
      apply from_bounds.
      cbn [snd] in Bound. rewrite from_from, <- (firstn_skipn count l) in Bound.
      now apply Forall_app in Bound. }
  { rewrite (size_in_any_order _ _ (Order _)), size_with, skipn_length. lia. }
  rewrite !(V_in_any_order _ _ (Order _)). split.
  - unfold W in Value. rewrite Value. destruct gain; auto. f_equal.
    destruct side; cbn; now rewrite ?rev_involutive.
  - apply (best_run_starts_line tray (fun l => before ++ (open, from side l) :: after)); auto.
    { intros a m. now apply tray_move. }
    revert Run. clear - Order. revert l.
    induction count as [|k IHk]; intros [|a l]; cbn [best_run]; auto.
    intros [E ?]. split; auto. fold V. now rewrite !(V_in_any_order _ _ (Order _)).
Qed.

Theorem trays_rule_is_optimal : the_trays_rule_is_optimal.
Proof. intros rows Ok. now apply tray_play_spec. Qed.
