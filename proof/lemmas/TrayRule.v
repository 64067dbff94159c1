(* The greatest block of a tray starts with a best move, and dead stacks wait. *)
From Coingame Require Export TrayFusion.

(* No open end of the row offers more than t. A dead stack offers nothing. *)
Definition calm t (row : Row) := let (open, l) := row in
  l = [] \/ forall side, opens open side = true -> at_most False (open <> Both) t 0 (from side l).

(* A dead pair makes no difference to a stack's bounds. *)
Lemma bounds_survive_dead_pair x M (low : Prop) p : x <= M -> low -> forall t u,
  (p <> [] \/ x - M < u -> at_least False low t u (p ++ [x; M]) -> at_least False low t u p) /\
  (at_most False low t u (p ++ [x; M]) -> at_most False low t u p).
Proof.
  intros Hx Low. induction p as [|a p IH]; cbn; intros. { intuition (congruence || lia). }
  destruct (IH (a - u) (a - t)). assert (a <= t \/ x - M < a - t) by lia. tauto.
Qed.

(* The ways in which an open end and a side can stand to each other. *)
Lemma which_ends open side : opens open side = true -> open = Both \/ open = Stack side.
Proof. destruct open as [[]|], side; auto; easy. Qed.

(* A calm row can be seen from some open side, and is calm from its other side too if that is open.
   *)
Lemma calm_from t open side l : l <> [] -> opens open side = true -> calm t (open, from side l) <->
  at_most False (open <> Both) t 0 l /\ (open = Both -> at_most False (open <> Both) t 0 (rev l)).
Proof.
  intros Coins Open. unfold calm. split.
  - intros [H|H]. { apply (f_equal (from side)) in H. rewrite from_from in H. now destruct side. }
    split; [rewrite <- (from_from side l); auto|intros ->].
    specialize (H (opposite side) eq_refl). now rewrite <- (from_opposite side), from_from in H.
  - intros [A B]. right. intros other. destruct open as [[]|], side, other; cbn [from];
      rewrite ?rev_involutive; auto; easy.
Qed.

(* In a calm row, a largest coin above t has two neighbours, or is the end of a dead pair. *)
Lemma largest_is_inside t open side l M : opens open side = true -> calm t (open, from side l) ->
  In M l -> none_above M l -> t < M ->
  exists p x, (exists y q, l = p ++ x :: M :: y :: q) \/ open = Stack side /\ l = p ++ [x; M].
Proof.
  intros Open Calm Has Top Ht. apply calm_from in Calm as [Near Far]; auto; [|now intros ->].
  assert (exists p x q, l = p ++ x :: M :: q) as (p & x & q & ->).
  { apply in_split in Has as (p & q & ->). split_last p m x; [|exists m, x, q; now flatten].
    destruct q as [|y q]; cbn in Near; [intuition lia|]. exists [], M, q. cbn in *. do 2 f_equal.
    by_bounds. }
  destruct q as [|y q]; [|eauto 6]. destruct (which_ends _ _ Open) as [->| ->]; [|eauto].
  specialize (Far eq_refl). revert Far.
  split_last p m w; flatten; cbn; [intuition (congruence || lia)|].
  intros Far. exists m, w. left. exists M, []. do 3 f_equal. by_bounds.
Qed.

(* So it can lose two coins, at a price that depends only on whose turn it is. *)
Lemma calm_row_shrinks t row M : calm t row -> In M (snd row) -> none_above M (snd row) -> t < M ->
  exists row' d, length (snd row) = (2 + length (snd row'))%nat /\ calm t row' /\
    forall rest, none_above M (coins rest) ->
      V (row :: rest) = V (row' :: rest) + signed (size (row' :: rest)) d.
Proof.
  destruct row as [open l]. cbn [snd]. assert (exists side, opens open side = true) as [side Open].
  { destruct open as [side|]; [exists side; apply stack_front|now exists Left]. }
  intros Calm Has Top%(from_bounds _ side) Ht. rewrite <- (from_from side l) in Calm |- *.
  assert (Has' : In M (from side l)) by (destruct side; [easy|now apply -> in_rev]). clear Has.
  destruct (largest_is_inside _ _ _ _ _ Open Calm Has' Top Ht) as (p & x & [(y & q & E)|[-> E]]);
    rewrite E in *; (apply calm_from in Calm as [Near Far]; [|now destruct p|easy]).
  - exists (open, from side (p ++ x - M + y :: q)), 0. cbn [snd]. rewrite !from_length.
    split; [by_lengths|split].
    + apply calm_from; [now destruct p|easy|].
      split; [apply bounds_survive_fusion|intros; apply far_bound_survives_fusion]; by_bounds.
    + intros rest Hr. replace (signed _ 0) with 0 by (unfold signed; now destruct (Nat.even _)).
      rewrite Z.add_0_r. apply fusion_in_tray; by_bounds.
  - exists (Stack side, from side p), (x - M). cbn [snd]. rewrite !from_length.
    split; [by_lengths|split].
    + destruct p as [|a p]; [left; now destruct side|]. apply calm_from; try easy. split; [|easy].
      apply (bounds_survive_dead_pair x M); easy || by_bounds.
    + intros rest Hr. rewrite size_with. apply dead_pair; by_bounds.
Qed.

(* Nothing but this row's front offers more than t. *)
Definition all_else_calm open t rest l := (open = Both ->
  far_end_below t l) /\ Forall (calm t) rest.

(* If no coin of the other rows is above this row's largest, or else which one is. *)
Lemma largest_elsewhere rest a : none_above a (coins rest) \/
  exists M row others, a < M /\ Permutation rest (row :: others) /\ In M (snd row) /\
    none_above M (coins rest).
Proof.
  destruct (first_largest (coins rest) a) as [|(p & M & q & E & ? & Hp & ?)]; auto. right.
  assert (Has : In M (coins rest)) by (rewrite E; apply in_elt).
  apply in_flat_map in Has as (row & (before & after & ->)%in_split & ?).
  exists M, row, (before ++ after). repeat split; auto. { symmetry; apply Permutation_middle. }
  rewrite E. apply (Forall_impl (fun coin => coin <= M)) in Hp; by_bounds.
Qed.

(* The heart of it, as for ends: a live end whose walk is at least t starts with a best move. *)
Theorem greatest_end_is_best open side t : opens open side = true -> forall l rest a,
  at_least (open = Both) True t 0 (a :: l) -> all_else_calm open t rest (a :: l) ->
  W open side (a :: l) rest = a - W open side l rest.
Proof.
  intros Open l rest. remember (length l + size rest)%nat as n eqn:E. revert l rest E.
  induction n as [n IH] using lt_wf_ind. intros l rest -> a Near [Far Calm].
  assert (Ha : t <= a) by apply Near.
  (* The tray's largest coin may be in another row, which then shrinks. *)
  assert (Others : forall top, a <= top -> none_above top l ->
    none_above top (coins rest) \/ W open side (a :: l) rest = a - W open side l rest).
  { intros top ? Hl. destruct (largest_elsewhere rest top) as [|(M & row & others & ? & P & Has &
      Top)]; auto. right.
    unfold coins in Top. rewrite P in Top, Calm. apply Forall_app in Top as [Top Top'].
    apply Forall_cons_iff in Calm as [Row Calm].
    destruct (calm_row_shrinks t row M) as (row' & d & Len & Row' & Same); auto; [lia|].
    assert (Swap : forall k, none_above M k ->
      W open side k rest = W open side k (row' :: others) + signed (length k + size (row' ::
        others)) d).
    { intros k Hk. unfold W. rewrite (V_in_any_order _ (row :: (open,
        from side k) :: others)) by (rewrite P; apply perm_swap).
      rewrite Same by (apply Forall_app; split; [now apply from_bounds|easy]).
      now rewrite (V_in_any_order _ _ (perm_swap _ _ _)),
        (size_in_any_order _ _ (perm_swap _ _ _)), size_with. }
    apply (Forall_impl (fun coin => coin <= M)) in Hl; [|lia]. rewrite !Swap by by_bounds.
    cbn [length Nat.add].
    rewrite signed_next. erewrite IH; [lia| |reflexivity|easy|split; auto].
    rewrite (size_in_any_order _ _ P). unfold size, coins. cbn [flat_map]. rewrite !app_length.
    lia. }
  destruct (first_largest l a) as [Top|(p & M & q & -> & HM & Hp & Hq)].
  { destruct (Others a); auto using largest_is_best. lia. }
  pose proof (Forall_impl (fun coin => coin <= M) (fun _ => Z.lt_le_incl _ _) Hp) as Hp'.
  destruct (Others M) as [Hr|]; [lia|by_bounds| |easy]. clear Others. destruct q as [|y q].
  - destruct (which_ends _ _ Open) as [->| ->].
    { destruct (far_end_is_no_peak t (a :: p) M); auto; easy || lia. }
    assert (Live : at_least False True t 0 (a :: p ++ [M])) by (eapply grant; [| |exact Near];
      easy).
    split_last p m x. { cbn in Live. lia. }
    rewrite <- app_assoc in *. cbn [app] in *. rewrite app_comm_cons, !dead_pair by by_bounds.
    cbn [length Nat.add].
    rewrite signed_next. erewrite IH; [lia| |reflexivity| |now split]; [by_lengths|].
    apply (grant False True); try easy. apply (bounds_survive_dead_pair x M True (a :: m)); auto;
      [by_bounds|now left].
  - split_last p m x.
    + cbn [app] in *. destruct (opening_three open side a M y q rest) as [Low _]; try by_bounds.
      pose proof (W_at_least _ _ _ _ _ _ _ (at_front open side a (M :: y :: q) rest Open)) as High.
      pose proof (fusion_in_tray open side a M y [] q rest) as Fused. cbn [app] in Fused.
      rewrite Fused in * by by_bounds.
      erewrite (IH _ _ q rest eq_refl (a - M + y)) in *; [lia|..]. Unshelve. all: try by_lengths.
      all: try (apply (bounds_survive_fusion _ _ a M y q []); by_bounds).
      all: split; auto; intros; apply (far_bound_survives_fusion _ _ t []); by_bounds.
    + rewrite <- app_assoc in *. cbn [app] in *.
      rewrite app_comm_cons, !fusion_in_tray by by_bounds.
      eapply IH; [|reflexivity| |split; auto; intros;
        apply (far_bound_survives_fusion _ _ t (a :: m)); by_bounds]; [by_lengths|].
      apply (bounds_survive_fusion _ _ x M y q (a :: m)); auto; by_bounds.
Qed.
