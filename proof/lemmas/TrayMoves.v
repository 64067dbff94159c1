(* The moves of a tray, in the forms that the other lemmas use. V is the margin. *)
From Coingame Require Export Play.
Require Export Permutation.
Export Tray(Open, Stack, Both, Row).

Definition V : list Row -> Z := margin tray.
Definition coins (rows : list Row) : list Z := flat_map snd rows.
Definition size rows := length (coins rows).

Theorem trays_model_moves_as_the_game : the_trays_model_moves_as_the_game.
Proof.
  intros place side rows. revert place. induction rows as [|[open row] rows IH]; intros [|place];
    try easy; cbn [after tray fst snd take_from Tray.change] in *; [|now rewrite IH].
  destruct side; cbn; [now destruct row|]. now rewrite removelast_firstn_len, Nat.sub_1_r.
Qed.

(* A move takes the coin c, from the first row or from another. *)
Inductive move : list Row -> Z -> list Row -> Prop :=
  | here open side c l rest : opens open side = true ->
      move ((open, from side (c :: l)) :: rest) c ((open, from side l) :: rest)
  | there row rest c rest' : move rest c rest' -> move (row :: rest) c (row :: rest').

(* Taking the first coin that is seen from an open side of any row is a legal move. *)
Lemma tray_move open side a l rest : opens open side = true -> forall before,
  let m := (length before, side) in let rows l := before ++ (open, from side l) :: rest in
  In m (legal tray (rows (a :: l))) /\ worth tray m (rows (a :: l)) = a /\
    after tray m (rows (a :: l)) = rows l.
Proof.
  intros Open. induction before as [|[o r] before (A & B & C)]; cbn -[ends from] in *;
    rewrite in_app_iff, !in_map_iff.
  - destruct (ends_move side a l) as (A & -> & ->). split; auto. left. exists side.
    now rewrite filter_In.
  - rewrite B, C. split; auto. right. now exists (length before, side).
Qed.

(* So `move` is just the game's own moves. *)
Lemma legal_is_move rows : forall m, In m (legal tray rows) ->
  move rows (worth tray m rows) (after tray m rows).
Proof.
  induction rows as [|[o r] rows IH]; cbn -[ends]; [easy|]. intros m.
  intros [(side & <- & [(a & l & ->)%ends_legal ?]%filter_In)%in_map_iff|(m' & <- &
    H)%in_map_iff]%in_app_iff.
  - cbn -[ends from]. destruct (ends_move side a l) as (_ & -> & ->). now constructor.
  - constructor. exact (IH m' H).
Qed.
Lemma move_is_legal rows c rows' : move rows c rows' ->
  exists m, In m (legal tray rows) /\ worth tray m rows = c /\ after tray m rows = rows'.
Proof.
  induction 1 as [o side c l rest H|[o r] rest c rest' _ (m & ? & <- & <-)].
  - eexists. apply (tray_move o side c l rest H []).
  - exists (S (fst m), snd m). split; [|easy]. apply in_app_iff. right. apply in_map_iff. eauto.
Qed.

(* A move takes one of the coins. *)
Lemma move_coins rows c rows' : move rows c rows' -> Permutation (coins rows) (c :: coins rows').
Proof.
  unfold coins. induction 1; cbn [flat_map snd].
  - destruct side; cbn [from]; [easy|now rewrite <- !Permutation_rev].
  - rewrite IHmove. symmetry. apply Permutation_middle.
Qed.
Lemma move_size rows c rows' : move rows c rows' -> size rows = S (size rows').
Proof. now intros H%move_coins%Permutation_length. Qed.
Lemma move_bounds M rows c rows' : move rows c rows' -> none_above M (coins rows) ->
  c <= M /\ none_above M (coins rows').
Proof. intros H%move_coins. intros Top%(Permutation_Forall H). now apply Forall_cons_iff in Top.
  Qed.
Lemma tray_takes_coins m rows : In m (legal tray rows) ->
  (size (after tray m rows) < size rows)%nat.
Proof. intros H%legal_is_move%move_size. lia. Qed.

(* No move does better than the margin. *)
Lemma V_at_least rows c rows' : move rows c rows' -> c - V rows' <= V rows.
Proof. intros (m & H & <- & <-)%move_is_legal. now apply (no_move_is_better tray tray_takes_coins).
  Qed.

(* The game goes on while there are coins. *)
Lemma over_iff_empty rows : legal tray rows = [] <-> size rows = O.
Proof.
  unfold size, coins. induction rows as [|[o [|a r]] rows IH]; cbn in *;
    [easy| |now destruct o as [[]|]].
  rewrite <- IH. split; [apply map_eq_nil|now intros ->].
Qed.

(* And then some move does as well as the margin. *)
Lemma V_is_reached rows : size rows = O /\ V rows = 0 \/ exists c rows', move rows c rows' /\
  V rows = c - V rows'.
Proof.
  destruct (some_move_is_best tray tray_takes_coins rows) as [[?%over_iff_empty ?]|(m &
    ?%legal_is_move & ?)]; eauto.
Qed.

(* The rows' order makes no difference to the moves, and so none to the margin. *)
Lemma move_in_any_order rows other : Permutation rows other -> forall c rows', move rows c rows' ->
  exists other', move other c other' /\ Permutation rows' other'.
Proof.
  induction 1 as [|r ? ? ? IH|r s ?|? ? ? _ IH1 _ IH2]; intros c rows' M.
  - easy.
  - inversion M as [|? ? ? ? M']; subst; [|apply IH in M' as (? & ? & ?)]; eauto using move.
  - inversion M as [|? ? ? ? M']; [|inversion M']; subst; eauto using move, perm_swap.
  - destruct (IH1 _ _ M) as (? & (? & ? & ?)%IH2 & ?). eauto using perm_trans.
Qed.
Lemma size_in_any_order rows other : Permutation rows other -> size rows = size other.
Proof. intros H. unfold size, coins. now rewrite H. Qed.
Lemma V_in_any_order rows : forall other, Permutation rows other -> V rows = V other.
Proof.
  remember (size rows) as n eqn:E. revert rows E. induction n as [n IH] using lt_wf_ind.
  assert (Half : forall a b, size a = n -> Permutation a b -> V a <= V b).
  { intros a b <- P. destruct (V_is_reached a) as [[Z ->]|(c & a' & M & ->)].
    - rewrite (size_in_any_order _ _ P) in Z. unfold V, margin.
      change (coins_left tray b) with (size b). now rewrite Z.
    - destruct (move_in_any_order _ _ P _ _ M) as (b' & ?%V_at_least & P'). apply move_size in M.
      rewrite (IH (size a') ltac:(lia) a' eq_refl b' P'). lia. }
  intros rows -> other P. apply Z.le_antisymm; apply Half;
    auto using size_in_any_order, Permutation_sym.
Qed.

(* From here on one row is singled out, and seen from one side: its front. *)
Definition W open side l rest := V ((open, from side l) :: rest).

(* Its back is the front of its mirror image. *)
Lemma from_opposite side l : from (opposite side) (rev l) = from side l.
Proof. destruct side; [apply rev_involutive|easy]. Qed.
Lemma mirrored open side l rest : W open side l rest = W open (opposite side) (rev l) rest.
Proof. unfold W. now rewrite from_opposite. Qed.
Lemma size_with open side l rest : size ((open, from side l) :: rest) = (length l + size rest)%nat.
Proof. unfold size, coins. cbn [flat_map snd]. now rewrite app_length, from_length. Qed.

(* A move takes from its front, from its back or from another row. *)
Inductive step open side : list Z -> list Row -> Z -> list Z -> list Row -> Prop :=
  | at_front c l rest : opens open side = true -> step open side (c :: l) rest c l rest
  | at_back c l rest : opens open (opposite side) = true -> step open side (l ++ [c]) rest c l rest
  | elsewhere c l rest rest' : move rest c rest' -> step open side l rest c l rest'.

(* Those are all of the moves. *)
Lemma step_is_move open side l rest c l' rest' : step open side l rest c l' rest' ->
  move ((open, from side l) :: rest) c ((open, from side l') :: rest').
Proof.
  destruct 1; auto using move. rewrite <- !(from_opposite side), rev_unit. now constructor.
Qed.
Lemma move_is_step open side l rest c rows' : move ((open, from side l) :: rest) c rows' ->
  exists l' rest', rows' = (open, from side l') :: rest' /\ step open side l rest c l' rest'.
Proof.
  inversion 1 as [? side' ? m ? Open [Same E]|]; subst; [|eauto using step].
  apply (f_equal (from side)) in E. rewrite from_from in E. subst l.
  assert (side' = side \/ side' = opposite side) as [-> | ->] by (destruct side, side'; auto).
  - rewrite from_from. eauto using step.
  - exists (rev m), rest. split; [now rewrite <- (from_opposite side), rev_involutive|].
    replace (from side _) with (rev m ++ [c]); [now constructor|]. destruct side; cbn; now flatten.
Qed.

(* So no step does better than the margin, and some step does as well. *)
Lemma W_at_least open side l rest c l' rest' : step open side l rest c l' rest' ->
  c - W open side l' rest' <= W open side l rest.
Proof. intros H%step_is_move. now apply V_at_least. Qed.
Lemma W_is_reached open side l rest : l = [] /\ size rest = O /\ W open side l rest = 0 \/
  exists c l' rest', step open side l rest c l' rest' /\
    W open side l rest = c - W open side l' rest'.
Proof.
  unfold W. destruct (V_is_reached ((open, from side l) :: rest)) as [[Z ?]|(c & ? & (? & ? & ->
    & ?)%move_is_step & ?)]; eauto 6.
  rewrite size_with in Z. left. now destruct l.
Qed.

(* An empty row makes no difference. *)
Lemma empty_row open side rest : V ((open, from side []) :: rest) = V rest.
Proof.
  replace (from side []) with (@nil Z) by now destruct side. unfold V, margin.
  change (coins_left tray (_ :: rest)) with (coins_left tray rest).
  generalize (coins_left tray rest) as n.
  intros n. revert rest. induction n as [|n IH]; intros rest; [easy|]. cbn [minimax]. f_equal.
  change (legal tray ((open, []) :: rest)) with (map (fun m :
      nat * Side => (S (fst m), snd m)) (legal tray rest)).
  rewrite map_map. apply map_ext. intros m. rewrite <- (IH (after tray m rest)). reflexivity.
Qed.

(* Two different moves can be made in either order. *)
Lemma moves_commute rows z a : move rows z a -> forall w b, move rows w b ->
  z = w /\ a = b \/ exists both, move a w both /\ move b z both.
Proof.
  induction 1 as [open side z l rest Open|row rest z a M IH]; intros w b M'.
  - apply move_is_step in M' as (l' & rest' & -> & S). remember (z :: l) as k eqn:E.
    destruct S as [w|w l' rest Back|]; [injection E as -> ->; auto| |subst; eauto 6 using move].
    destruct l' as [|? m]; injection E as -> <-; auto. right. eexists.
    split; apply step_is_move; eauto using step.
  - inversion M' as [|? ? ? ? Other]; subst; [|apply IH in Other as [[-> ->]|(? & ? & ?)]];
      eauto 6 using move.
Qed.
