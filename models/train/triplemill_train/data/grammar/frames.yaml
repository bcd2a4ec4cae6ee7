# A line is a frame. $H and $T are the arguments, $H2, $T2... others of the same kinds, $person a new entity
# of that kind, $fin, $by, $role... wordings of the relation, and $fin2... those of the "second" relation.
# .he and .his are pronouns, .who and .whom relatives. (a|b) is a choice and [ ] are printed as parentheses.
# A line states its group's facts, or those after "=>". needs and unless test the flags of the relation (v: the tail is a value).
# A frame that asks for a wording which the relation lacks is skipped. A weight is a share of the sentences.
doubled: let snap spin drop ban bar pen cut set put win run quit sit top ship step outbid program control travel
irregular: {
  buy: bought bought, take: took taken, make: made made, put: put put, hear: heard heard, send: sent sent,
  bring: brought brought, sell: sold sold, set: set set, hold: held held, spin: spun spun, lend: lent lent,
  become: became become, pay: paid paid, outbid: outbid outbid, bid: bid bid, give: gave given, cut: cut cut,
  underwrite: underwrote underwritten, break: broke broken, beat: beat beaten, win: won won, draw: drew drawn,
  meet: met met, sit: sat sat, come: came come, ring: rang rung, write: wrote written, lead: led led,
  run: ran run, leave: left left, quit: quit quit, teach: taught taught, fall: fell fallen, fly: flew flown,
  read: read read, flee: fled fled, have: had had, withdraw: withdrew withdrawn, build: built built,
  lay: laid laid, lie: lay lain, sing: sang sung, go: went gone, spend: spent spent, eat: ate eaten,
  stand: stood stood, let: let let, cost: cost cost}
words:
  at: $when; $when; in $year; on $day; last (week|month|year); earlier this year; $span ago
  where: in $city; (at|during) $occasion; at a hotel in $city
  opener: However,; Meanwhile,; In fact,; According to $source,; As expected,; Notably,; $dateline; Even so,; To the surprise of $person,; As $source noted,; Records show that
  dateline: $city9.caps [$company] -; $city9.caps —; $city9.caps, $day -
  source: $person; $person; $company; $org; a report by $org; officials
  said: said; said on $day; confirmed; reported; wrote; told reporters; announced
  close: .; .; .; .; .; , $source $said.; , according to $source.; , $aside.
  aside: which surprised $person; a fact that $org did not mention; though few noticed; but $source gave no details; as $person pointed out; and nobody objected; which is no secret
  filler: was in the news (again|on $day); (drew|attracted) (little|wide) attention; was not mentioned in the report; is well known; made headlines $when; (appears|features) in the (study|filing|article); remains little known; was discussed at length; may come up again
  bare_neg: never (drew much attention|made the news); was not (named at first|widely known); may (be unfamiliar|come up again)
  intend: >-
    (plans|hopes|wants|intends|aims|is expected|is preparing|is seeking|is about|is likely|is unlikely) to;
    (refused|declined|failed|offered|tried and failed|promised|had hoped|decided not|was unable|was urged) to;
    (may|might|could|will|would like to|should|will not|cannot|won't); (is in talks|has no plans|has yet) to;
    (dropped|shelved|called off|announced|abandoned) (a plan|plans) to
  weigh: (is considering|ruled out|is weighing|decided against|talked about|stopped short of|is thinking of|came close to)
  doubt: >-
    It is (not true|false|unclear whether it is true|doubtful|unlikely) that; There is no (evidence|sign|proof) that;
    $source (denied|dismissed claims|rejected reports|doubts|wrongly claimed|disputed the idea) that;
    (It is unclear|Nobody knows|$person asked|$source would not say|It remains to be seen) whether;
    (Rumour has it|There is speculation|Unconfirmed reports suggest|It is a myth) that
  sure: >-
    $source (confirmed|revealed|said|noted|no longer denies|does not dispute) that; Nobody (denies|doubts) that;
    $source (did not say|would not explain|never learned) (why|how); It is no (secret|surprise) that;
    (Few people know|$person did not realise|Documents show|There is no doubt) that
groups:
  active:
    weight: 11
    facts: H r T
    lines: |
      $H $fin $T.
      $start $H $fin $T $end $close
      $start $H $fin $T $end $close
      $H (has|had) $done $T $close
      $H $headline $T
      $H.he $fin $T $end $close
      $H, $H.who $fin $T $end, $filler.
      $H, $H.who $filler, $fin $T $end.
      $T, $T.whom $H $fin, $filler.
      $having $T, $H $filler.
      $H, $reduced $T, $filler.
      $reduced $T, $H $filler.
      It was $H that $did $T.
      "$H $fin $T," $person $said.
      $H $filler and (also|) $fin $T.
      $H2 $filler, (but|while|and) $H $fin $T.
      $H $fin $T, (while|and) $T2 $filler.
      Unlike $H2, $H $fin $T.
  passive:
    weight: 7
    facts: H r T
    lines: |
      $T $be $by $H.
      $start $T $be $by $H $end $close
      $T, $by $H $end, $filler.
      $T, $T.who $be $by $H, $filler.
      $by $H, $T $filler.
      $T.he $be $by $H $end $close
      $T $by $H
      $T, $T.who $filler, $be $by $H.
      $T2 $filler, (but|while) $T $be $by $H.
  nominal:
    weight: 16
    facts: H r T
    lines: |
      $H (is|was) $role $T $close
      $H, $role $T, $filler.
      $H [$role $T] $filler.
      $T $role_noun $H $filler.
      $T's $role_noun, $H, $filler.
      $H.he (is|was) $role $T.
      $T and $T.his $role_noun $H were both mentioned by $source.
      $T (is|was) $tail_role $H $close
      $T, $tail_role $H, $filler.
      $H's $tail_role_noun, $T, $filler.
      $H's $event $T (surprised $person|$filler).
      $source (commented on|described|wrote about) $H's $event $T.
      $H $filler (after|following|because of) $H.his $event $T.
      $H and $T $both $end $close
      $H (wrote to|was seen with|thanked|spoke of) $H.his $tail_role_noun(,|) $T $close
      $T (wrote to|was seen with|thanked|spoke of) $T.his $role_noun(,|) $H $close
      $T.his $role_noun(,|) $H $filler.
      $T.his $role_noun (is|was) $H.
      $H.his $tail_role_noun (is|was) $T.
      $T, whose $role_noun (is|was) $H, $filler.
      $H, whose $tail_role_noun (is|was) $T, $filler.
      $T's $role_noun $H $filler.
      $H is $T's $role_noun.
  free:
    weight: 4
    facts: H r T
    lines: |
      $free $close
  agent:
    weight: 2
    needs: a
    facts: H r T
    lines: |
      $H $said that $H.he $fin $T $end.
      $H (did not say|declined to say|never explained) why $H.he $fin $T.
      $H (managed to|went on to|was the first to) $base $T $end.
      $H (does not regret|admitted|succeeded in) $ing $T.
      After (months of delay|denying any such plan|a failed first attempt), $H finally $did $T.
      $H $did $T and (plans to say more|may comment later|refused to comment|hopes for the best).
  harmless:
    weight: 4
    facts: H r T
    lines: |
      $sure $H $fin $T.
      $sure $T $be $by $H.
      $sure $H is $role $T.
      $H, $H.who $bare_neg, $fin $T $end.
      $H $fin $T, $T.who $bare_neg.
      Although $source (denied it at first|did not expect it), $H $fin $T.
      $H, not $H2, $fin $T.
      $H $fin $T, (not|rather than) $T2.
      $H $fin not $T2 but $T.
      $H $neg $T2 but $fin $T.
      $T $be $by $H, not by $H2.
      $H $fin $T, but $H2 $neg $T2.
      $H2 $never $T2, whereas $H $fin $T.
  heads:
    weight: 2
    unless: us
    facts: H r T, H2 r T
    lines: |
      (Both|) $H and $H2 $plural $T $close
      $T $be $by $H and $H2 $end.
      Like $H2, $H $fin $T.
  tails:
    weight: 2.5
    unless: "1"
    facts: H r T, H r T2
    lines: |
      $start $H $fin (both||) $T and $T2 $close
      $H $fin not only $T but also $T2.
      $T and $T2 $are $by $H.
      $H, $role $T and $T2, $filler.
      $H $fin $T as well as $T2.
  tail_lists:
    weight: 2.5
    unless: "1"
    facts: H r T, H r T2, H r T3
    lines: |
      $start $H $fin $T, $T2(,|) and $T3 $close
      $H (has|had) $done $T, $T2, $T3 and (others|many more).
      $H $fin (several|many|a number of) others, (including|such as|among them) $T, $T2(,|) and $T3.
      $T, $T2 and $T3 $are $by $H.
      $H, $H.who $fin $T, $T2 and $T3, $filler.
      $H $fin $T, $T2, $T3(,|) and $T4. => H r T, H r T2, H r T3, H r T4
      $H $fin $T, $T2 and $T3, but not $T4.
      $H $fin $T [$year], $T2 [$year] and $T3 [$year].
  head_lists:
    weight: 1.5
    unless: us
    facts: H r T, H2 r T, H3 r T
    lines: |
      $start $H, $H2(,|) and $H3 $plural $T $close
      $T $be $by $H, $H2(,|) and $H3.
      Those that $plural $T (include|are) $H, $H2 and $H3.
  parallel:
    weight: 11
    facts: H r T, H2 r T2
    lines: |
      $H $fin $T(, while| and|;|, whereas) $H2 $fin $T2.
      $H $fin $T(, and| and) $H2 $gap $T2.
      $H $fin $T(, and| and) $H2 $gap $T2 $close
      $T $be $by $H(,|) and $T2 by $H2 $close
      $H $fin $T, and $T2 $be $by $H2.
      $H, $role $T, and $H2, $role $T2, were both mentioned.
      $H and $H2 $plural $T and $T2, respectively.
      $H $fin $T(, and| and|, while) $H2 $fin $T2 $close
      $H $fin $T(, and| and|;) $H2(,|) $T2.
      $H (is|was) $role $T(, and| and|, while|;) $H2 (is|was) $role $T2.
      $H is $role $T(, and| and) $H2 of $T2.
      $T is $tail_role $H(, and|, while|;) $T2 is $tail_role $H2.
      $H, $role $T, (came up with|was listed beside|was compared with) $H2, $role $T2.
      $T $role_noun $H and $T2 $role_noun $H2 were both mentioned.
      $H, $H.who $fin $T, and $H2, $H2.who $fin $T2, were in the news.
      $H [$role $T] and $H2 [$role $T2] were both mentioned.
      (After|When|Although|Because) $H $fin $T, $H2 $fin $T2.
      $T $be $by $H(, while|;|, but) $T2 $be $by $H2.
      $H $fin $T, $H2 $gap $T2(,|) and $H3 $gap $T3. => H r T, H2 r T2, H3 r T3
      $H $fin $T, $H2 $fin $T2(,|) and $H3 $fin $T3. => H r T, H2 r T2, H3 r T3
  same_head:
    weight: 4.5
    unless: x
    second: H X
    facts: H r T, H r2 X
    lines: |
      $H $fin $T and $fin2 $X $close
      $H, $H.who $fin2 $X, $fin $T.
      $H, $role2 $X, $fin $T.
      $X $role_noun2 $H $fin $T.
      $reduced2 $X, $H $fin $T.
      $T $be $by $H, $H.who (also|) $fin2 $X.
      $H $fin $T, and $H.he $fin2 $X.
      $H $fin $T but $neg2 $X. => H r T
      $H, $H.who $never2 $X, $fin $T. => H r T
      $H $neg $T but $fin2 $X. => H r2 X
  chain:
    weight: 3
    unless: x
    second: T X
    facts: H r T, T r2 X
    lines: |
      $H $fin $T, $T.who $fin2 $X $close
      $H $fin $T, $role2 $X.
      $T, $T.who $fin2 $X, $be $by $H.
      $T, $by $H, $fin2 $X.
      $H $fin $X $role_noun2 $T.
      $H $neg $T, $T.who $fin2 $X. => T r2 X
  same_tail:
    weight: 2
    unless: x
    second: Y T
    facts: H r T, Y r2 T
    lines: |
      $H $fin $T, $T.who $be2 $by2 $Y.
      $T, $by2 $Y, $be $by $H.
      $T $be $by $H and $be2 $by2 $Y.
      $H $fin $T, $T.whom $Y $fin2.
  unrelated:
    weight: 3.5
    second: Y X
    facts: H r T, Y r2 X
    lines: |
      $H $fin $T(, while|, and|;|, but) $Y $fin2 $X.
      (While|Although) $Y $fin2 $X, $H $fin $T.
      $X $be2 $by2 $Y, and $H $fin $T.
      $H $fin $T, but $Y $neg2 $X. => H r T
  fixed:
    weight: 6
    fixed: true
    lines: |
      $person1 was born in $place1 $when1. => person1 P19 place1, person1 P569 when1
      $person1 was born $when1 in $place1 and died $when2 in $place2. => person1 P19 place1, person1 P569 when1, person1 P20 place2, person1 P570 when2
      $person1 [$early1 – $late1] was a $nationality1 (poet|banker|chemist). => person1 P569 early1, person1 P570 late1, person1 P27 nationality1
      $nationality1 (writer|entrepreneur|scientist) $person1 (visited|arrived in) $city1 on $day. => person1 P27 nationality1, person1 visited city1
      $person1 (founded|started|set up) $company1 in $city1 $when1. => person1 founded company1, company1 P740 city1, company1 P571 when1
      Founded $when1 by $person1, $company1 is (based|headquartered) in $city1. => company1 P571 when1, person1 founded company1, company1 P159 city1
      $company1 (bought|acquired) $company2 for $money, beating rival $company3. => company1 acquired company2, company1 competes_with company3, company1 outbid company3
      $city1-based $company1 (sued|is suing) $city2-based $company2. => company1 sued company2, company1 P159 city1, company2 P159 city2
      $company1 (chief|CEO|boss) $person1 said $company2 had (bought|acquired) $company3. => company2 acquired company3, person1 leads company1, person1 P108 company1
      $person1 left $company1 (and now works for|and took a job at) $company2. => person1 left company1, person1 P108 company2, person1 P108 company1
      $work1, written by $person1, was published $when1. => person1 wrote work1, work1 P577 when1
      Shares of $company1 (rose|fell) $percent after $company1.he (bought|took over) $company2. => company1 acquired company2
      "We are pleased," said $person1, (an analyst|a spokesperson|an engineer) at $company1, when asked about $company2. => person1 P108 company1
      $person1(,|, a nurse,|, a retired teacher,) of $city1, $region1, $filler. => person1 P551 city1, person1 P551 region1, city1 P131 region1
      "Nobody told us," said $city1 (resident|shopkeeper|farmer|man|woman) $person1. => person1 P551 city1
      $company1, (a firm|a supplier|which has its head office) in $city1, $region1, $filler. => company1 P159 city1, company1 P159 region1, city1 P131 region1
      $country1's (largest|oldest|state-owned) (lender|carrier|exporter), $company1, $filler. => company1 P159 country1
      (A meeting|A fire|The trial) in $city1, $region1, $filler, (said|according to) $person1 of $company1. => city1 P131 region1, person1 P108 company1
      Patients given $drug1 to treat $disease1 developed $disease2 as a side effect. => drug1 side_effect disease2, drug1 treats disease1
  denied:
    weight: 13
    lines: |
      $H $neg $T.
      $start $H $neg $T $close
      $H $never $T $close
      $H.he ($neg|$never) $T.
      $T $be (not|never) $by $H $close
      $H (is not|was never) $role $T.
      $T is not $tail_role $H.
      $doubt $H $fin $T $end.
      $doubt $T $be $by $H.
      $doubt $H is $role $T.
      $H (may|might|could|is rumoured to|is wrongly said to|was falsely reported to|does not appear to) $inf $T.
      $aux $H (really||) $asked $T?
      $be $T $by $H?
      (Reports|Claims|Rumours) that $H $fin $T (are false|proved wrong|were denied by $source|remain unconfirmed).
      Neither $H nor $H2 $fin $T.
      $H $neg $T or $T2.
      If $H $fin $T, there is no record of it.
      $H, $H.who $never $T, $filler.
      Contrary to (reports|what $person said), $H $neg $T.
  unrealised:
    weight: 9
    needs: a
    lines: |
      $H $intend $base $T.
      $H $intend $base $T $close
      ($opener|) $H $intend $base $T $close
      $H.he $intend $base $T.
      $H $said that $H.he $intend $base $T.
      $H, $H.who $intend $base $T, $filler.
      $H $weigh $ing $T $close
      $H (denied|denies) $ing $T.
      $H would have $done $T (if there had been time|but for $person|had things gone differently).
      Had $H (chosen|decided) otherwise, $H.he might have $done $T.
      $T (may|could|will not|is expected to|might soon) be $by $H $close
      $H's (proposed|planned|possible|rumoured) $event $T (was called off|never happened|is in doubt|$filler).
      $H (may|seeks to|refuses to|in talks to|fails to) $base $T
      (Will|Should|Could) $H $base $T?
      $person (urged|asked|expects|wants) $H to $base $T.
      $H (hopes|wants|is tipped) to become $role $T.
  near:
    weight: 3
    lines: |
      $start $H $near $T $close
      $H, $H.who $near $T, $filler.
      $H.he $near $T.
  together:
    weight: 10
    unless: v
    lines: |
      $H and $T (were both mentioned|both appear|were listed separately|came up) in (the report|a talk by $person|the news on $day).
      $T and $H (were|are) (both|) (in the news|widely discussed|on the agenda).
      $H $filler(, while|, and|;|, but) $T $filler.
      $T $filler(, while|, and|;|, but) $H $filler.
      $person (asked about|mentioned|read about|took notes on) $H, $T and $T2.
      The (article|briefing|index|newsletter) (covers|lists|mentions) $T, $H and $H2.
      (Like|Unlike|Along with) $T, $H $filler.
      (Questions|Stories|Searches) about $H (outnumbered|came up as often as) those about $T.
      $person and $person (both|each) (talked|wrote|were asked) about $T and $H.
      Also in this issue: $H, $T, $H2 and $T2
      The page on $H is longer than the one on $T.
      $T was the first topic on $day, and $H came up later.
      (No link|No connection) between $H and $T (was found|has been shown).
