(* A tray around its largest coin: Ends.v again, with other rows beside, and with closed ends. *)
From Coingame Require Export TrayMoves.

(* A move that takes d less than a largest coin is at most 2d worse than the best. *)
Lemma near_largest_is_near_best M rows : forall c rows', none_above M (coins rows) ->
  move rows c rows' ->
  V rows <= 2 * M - c - V rows'.
Proof.
  induction rows as [rows IH] using (induction_ltof1 _ size); unfold ltof in IH.
  intros c rows' Top Move.
  destruct (move_bounds _ _ _ _ Move Top) as [? Top']. pose proof (move_size _ _ _ Move).
  destruct (V_is_reached rows) as [[? _]|(w & other & Best & ->)]; [lia|].
  destruct (moves_commute _ _ _ Move _ _ Best) as [[-> ->]|(both & A & ?%V_at_least)]; [lia|].
  pose proof (IH rows' ltac:(lia) _ _ Top' A). lia.
Qed.

Section OneRow.
  Variable open : Open.

  (* A largest coin at an open end is a best move. *)
  Lemma largest_is_best side a l rest : opens open side = true -> none_above a l ->
    none_above a (coins rest) ->
    W open side (a :: l) rest = a - W open side l rest.
  Proof.
    intros Open Hl Hr. pose proof (here open side a l rest Open) as Move.
    pose proof (V_at_least _ _ _ Move).
    apply (near_largest_is_near_best a) in Move; [unfold W; lia|].
    apply Forall_app. split; auto. apply from_bounds. by_bounds.
  Qed.

  (* Changing the front coin by d changes the margin by at most d. *)
  Lemma small_change_in_tray side n : forall a b l rest, (length l + size rest < n)%nat ->
    W open side (a :: l) rest <= W open side (b :: l) rest + Z.abs (a - b).
  Proof.
    induction n as [|n IH]; intros a b l rest Hn; [lia|].
    destruct (W_is_reached open side (a :: l) rest) as [[? _]|(c & l' & rest' & S & ->)]; [easy|].
    remember (a :: l) as k eqn:E. destruct S as [c l' rest Open|c [|? m] rest Open|c k rest rest'
      Move].
    - injection E as -> ->. pose proof (W_at_least _ _ _ _ _ _ _ (at_front open side b l rest
        Open)). lia.
    - injection E as -> <-. pose proof (W_at_least _ _ _ _ _ _ _ (at_back open side b [] rest
        Open)). cbn [app] in *. lia.
    - injection E as -> <-. pose proof (W_at_least _ _ _ _ _ _ _ (at_back open side c (b :: m) rest
        Open)).
      pose proof (IH b a m rest ltac:(by_lengths)). cbn [app] in *. lia.
    - subst k. pose proof (W_at_least _ _ _ _ _ _ _ (elsewhere open side c (b :: l) _ _ Move)).
      apply move_size in Move. pose proof (IH b a l rest' ltac:(lia)). lia.
  Qed.

  (* Opening x, M, y is no worse than taking their fused coin, and no better than best play with
     it. *)
  Lemma opening_three side x M y q rest : opens open side = true ->
    x <= M -> y <= M -> none_above M q -> none_above M (coins rest) ->
    x - M + y - W open side q rest <= x - W open side (M :: y :: q) rest <= W open side (x - M + y
      :: q) rest.
  Proof.
    intros Open ? ? ? ?. rewrite (largest_is_best side M) by by_bounds.
    pose proof (W_at_least _ _ _ _ _ _ _ (at_front open side y q rest Open)).
    pose proof (small_change_in_tray side _ y (x - M + y) q rest (Nat.lt_succ_diag_r _)). lia.
  Qed.

  (* Fusion: if M is a largest coin of the tray, the neighbours x, M, y act as one coin. *)
  Lemma fusion_in_tray side x M y p q rest :
    x <= M -> y <= M -> none_above M p -> none_above M q -> none_above M (coins rest) ->
    W open side (p ++ x :: M :: y :: q) rest = W open side (p ++ x - M + y :: q) rest.
  Proof.
    remember (length p + length q + size rest)%nat as n eqn:E. revert side x y p q rest E.
    induction n as [n IH] using lt_wf_ind.
    (* A move at the front of either row is matched in the other. *)
    assert (Front : forall side x y p q rest c l, n = (length p + length q + size rest)%nat ->
      x <= M -> y <= M -> none_above M p -> none_above M q -> none_above M (coins rest) ->
        opens open side = true ->
      (c :: l = p ++ x :: M :: y :: q -> c - W open side l rest <= W open side (p ++ x - M + y ::
        q) rest) /\
      (c :: l = p ++ x - M + y :: q -> c - W open side l rest <= W open side (p ++ x :: M :: y ::
        q) rest)).
    { intros side x y [|a p] q rest c l -> ? ? ? ? ? Open; cbn [app]; split; intros [= -> ->].
      - now apply opening_three.
      - etransitivity; [now apply opening_three|apply W_at_least; now constructor].
      - erewrite IH; [apply W_at_least; now constructor| |reflexivity|..]; by_bounds || by_lengths.
      - erewrite <- IH; [apply W_at_least; now constructor| |reflexivity|..];
          by_bounds || by_lengths. }
    intros side x y p q rest E Hx Hy Hp Hq Hr.
    assert (Back := fun c l => Front (opposite side) y x (rev q) (rev p) rest c (rev l)
      ltac:(by_lengths) Hy Hx
      (Forall_rev Hq) (Forall_rev Hp) Hr).
    replace (y - M + x) with (x - M + y) in Back by lia.
    assert (Long : rev q ++ y :: M :: x :: rev p = rev (p ++ x :: M :: y :: q)) by now flatten.
    assert (Short : rev q ++ x - M + y :: rev p = rev (p ++ x - M + y :: q)) by now flatten.
    rewrite Long, Short in Back. clear Long Short.
    apply Z.le_antisymm; match goal with |- W _ _ ?row _ <= _ =>
      destruct (W_is_reached open side row rest) as [[? _]|(c & l & rest' & S & ->)];
        [now destruct p|remember row as k eqn:K in S] end;
          destruct S as [c l rest Open|c l rest Open|c l rest rest' Move].
    1, 4: now apply (Front side x y p q rest c l).
    1, 3: rewrite !(mirrored open side); apply (Back c l Open); now rewrite <- K, rev_unit.
    all: subst l; pose proof (move_size _ _ _ Move); destruct (move_bounds _ _ _ _ Move Hr).
    - erewrite IH; [apply W_at_least; now constructor| |reflexivity|..]; auto; lia.
    - erewrite <- IH; [apply W_at_least; now constructor| |reflexivity|..]; auto; lia.
  Qed.
End OneRow.

(* A stack is open at its front alone. *)
Lemma stack_front side : opens (Stack side) side = true.
Proof. now destruct side. Qed.
Lemma stack_back side : opens (Stack side) (opposite side) = true -> False.
Proof. now destruct side. Qed.

(* If a largest coin M lies at a closed end, behind x, those two are played last of all. *)
Lemma dead_pair side x M p rest : x <= M -> none_above M p -> none_above M (coins rest) ->
  W (Stack side) side (p ++ [x; M]) rest = W (Stack side) side p rest + signed (length p + size
    rest) (x - M).
Proof.
  intros Hx. remember (length p + size rest)%nat as n eqn:E. revert p rest E.
  induction n as [n IH] using lt_wf_ind. intros p rest E Hp Hr. pose (U := W (Stack side) side).
  fold U in IH |- *.
  assert (Matched : forall c p' rest', step (Stack side) side p rest c p' rest' ->
    step (Stack side) side (p ++ [x; M]) rest c (p' ++ [x; M]) rest' /\
    U (p' ++ [x; M]) rest' = U p' rest' - signed n (x - M)).
  { intros c p' rest' S. destruct S as [c p' rest Open|c p' rest []%stack_back|c p rest rest' Move];
      (split; [now constructor|]).
    - cbn in E. subst n. rewrite signed_next, (IH _ (Nat.lt_succ_diag_r _)); by_bounds.
    - rewrite (move_size _ _ _ Move), Nat.add_succ_r in E. subst n.
      destruct (move_bounds _ _ _ _ Move Hr).
      rewrite signed_next, (IH _ (Nat.lt_succ_diag_r _)); by_bounds. }
  assert (Opened : U [M] rest = M - U [] rest) by (apply largest_is_best; auto using stack_front).
  apply Z.le_antisymm.
  - destruct (W_is_reached (Stack side) side (p ++ [x;
      M]) rest) as [[? _]|(c & l & rest' & S & Best)]; [now destruct p|].
    fold U in Best. rewrite Best. clear Best. remember (p ++ [x; M]) as k eqn:K in S.
    destruct S as [c l rest Open|c l rest []%stack_back|c l rest rest' Move]; [destruct p;
      injection K as -> ->|subst l].
    + rewrite Opened. unfold signed. destruct (Nat.even n); lia.
    + pose proof (at_front _ _ z p rest Open) as S. destruct (Matched _ _ _ S) as [_ ->].
      apply W_at_least in S. fold U in S. lia.
    + pose proof (elsewhere (Stack side) side c p _ _ Move) as S.
      destruct (Matched _ _ _ S) as [_ ->]. apply W_at_least in S. fold U in S. lia.
  - destruct (W_is_reached (Stack side) side p rest) as [(-> & Z & _)|(c & l & rest' &
      [S%W_at_least ?]%Matched & ?)]; subst U; [|lia].
    pose proof (W_at_least _ _ _ _ _ _ _ (at_front _ side x [M] rest (stack_front side))) as S.
    rewrite Z in E. subst n. cbn [app length Nat.add]. change (signed 0 ?d) with d. lia.
Qed.
