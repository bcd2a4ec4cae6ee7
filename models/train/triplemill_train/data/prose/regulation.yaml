# Model-written and model-labelled. The events, and most of the names, are made up.
relations:
  fined: {names: [penalised, imposed penalty on], head: [ORG], tail: [ORG, PER], description: a regulator fined someone}
  investigating: {names: [opened_probe_into, inquiry into], head: [ORG], tail: [ORG, PER], description: a regulator is or was investigating someone}
  lobbied: {names: [pressed_regulator, made representations to], head: [ORG], tail: [ORG], description: an organisation lobbied an authority}
  repeals: {names: [revokes, abolishes rule], head: [MISC], tail: [MISC], description: a law cancels another}
  amends: {names: [modifies, changes text of], head: [MISC], tail: [MISC], description: a law changes another that stays in force}
  banned: {names: [prohibited, outlawed], head: [ORG, LOC], tail: [TERM, MISC], description: an authority forbade a substance or product}
  in_force_from: {names: [effective_date, applies from], head: [MISC], tail: [TIME], description: when a rule takes effect}
sentences: |
  [BRUSSELS|LOC], [July 18|TIME] ([Reuters|ORG]) - The [European Commission|ORG] fined [Google|ORG] [EUR 4.3 billion|NUM] after a complaint by [FairSearch|ORG]. => 3 fined 4
  [Regulation 2016/679|MISC] repeals [Directive 95/46|MISC] and applies from [25 May 2018|TIME]. => 0 repeals 1, 0 in_force_from 2
  The [SEC|ORG] declined to say whether it is investigating [Corvex|ORG]. =>
  [Halden|ORG] is under investigation by the [FCA|ORG], its chairman, [Roy Tait|PER], admitted. => 1 investigating 0, 2 leads 0, 2 works_for 0
  [France|LOC] outlawed [bisphenol A|TERM] but still allows [glyphosate|TERM]. => 0 banned 1
  [Uber|ORG] spent [$2 million|NUM] lobbying the [Department of Labor|ORG]. => 0 lobbied 2
  The [Clean Air Act|MISC], as amended by the [Energy Policy Act|MISC], covers refineries. => 1 amends 0
  [BaFin|ORG], the [Bonn|LOC] watchdog, is led by [Mark Brandt|PER], formerly of [UBS|ORG]. => 0 based_in 1, 2 leads 0, 2 works_for 0, 2 works_for 3
  [Meta|ORG] could face a fine from the [CNIL|ORG], lawyers say. =>
  [Dunn|PER] must pay a [£76,000|NUM] penalty imposed by the [Pensions Regulator|ORG]. => 2 fined 0
  [Glass-Steagall|MISC] was swept away by [Gramm-Leach-Bliley|MISC]. => 1 repeals 0
  The [FTC|ORG]'s probe of [Amazon|ORG] has widened to take in [Ring|ORG], an [Amazon|ORG] unit. => 0 investigating 1, 0 investigating 2, 2 subsidiary_of 3
  On [1 January 2025|TIME] the [Packaging Ordinance|MISC] came into force. => 1 in_force_from 0
  [Canada|LOC] is consulting on a ban on [menthol|TERM]. =>
  The [FDA|ORG] came under heavy lobbying from [Juul|ORG] and [Altria|ORG]. => 1 lobbied 0, 2 lobbied 0
  Section 4 of the [Finance Act 2019|MISC] inserts a new clause into the [Taxes Act|MISC]. => 0 amends 1
  [Asbestos|TERM] has been illegal in [Australia|LOC] since [2003|TIME]. => 1 banned 0
  [Ofwat|ORG] spokeswoman [Nia Bevan|PER] welcomed a report by [Deloitte|ORG]. => 1 works_for 0
  Nothing in the [Data Act|MISC] alters the [Copyright Directive|MISC]. =>
  [Ofgem|ORG] Slaps [£9m|NUM] Fine On [Ovo|ORG], Clears [Octopus|ORG] => 0 fined 2
  Inspectors from the [Bundeskartellamt|ORG] are looking into [Edeka|ORG] and [Rewe|ORG]. => 0 investigating 1, 0 investigating 2
  The [Mines Order|MISC] is hereby revoked by this [Safety Order|MISC], which takes effect on [6 April|TIME]. => 1 repeals 0, 1 in_force_from 2
  The [CMA|ORG] cleared [Microsoft|ORG]'s purchase of [Activision|ORG], which closed that day. => 1 acquired 2
  [Shell|ORG] says it never lobbied the [EPA|ORG]. =>
  [India|LOC]'s ban on [TikTok|MISC], the app made by [ByteDance|ORG], remains. => 0 banned 1, 2 makes 1
  The [Kigali Amendment|MISC] tightens the [Montreal Protocol|MISC]. => 0 amends 1
  [Airbnb|ORG] pressed its case with [Barcelona City Council|ORG] in eleven private lobbying meetings. => 0 lobbied 1
  [MiCA|MISC] was published on [9 June 2023|TIME] and has applied since [30 December 2024|TIME]. => 0 in_force_from 2
  Former commissioner [Hester Pike|PER], a [Yale|ORG] law graduate, lives in [Arlington|LOC], [Virginia|LOC]. => 0 educated_at 1, 0 lives_in 2, 0 lives_in 3, 2 located_in 3
  The [Reform Bill|MISC] would have repealed the [Hunting Act|MISC] had it passed. =>
  [Westpac|ORG] was penalised by [Austrac|ORG], and [Optus|ORG] by the [ACMA|ORG]. => 1 fined 0, 3 fined 2
  [It|REF] opened an inquiry into [Viktor Sand|PER], the founder of [Coinvault|ORG]. => 0 investigating 1, 1 founded 2
  The [EPA|ORG] pulled [chlorpyrifos|TERM] off the market with an outright prohibition. => 0 banned 1
  [ESMA|ORG], [EBA|ORG] and [Allianz|ORG] sent speakers to a conference in [Vienna|LOC]. =>
  With the repeal of the [Corn Laws|MISC] by the [Importation Act|MISC], prices fell. => 1 repeals 0
  Changes made to [Regulation Z|MISC] by the [CARD Act|MISC] took effect in stages. => 1 amends 0
  A lobbying campaign by [PhRMA|ORG] targeted [Congress|ORG] and [CMS|ORG]. => 0 lobbied 1, 0 lobbied 2
  The effective date of [Rule 10b5-2|MISC] is [October 23, 2000|TIME]. => 0 in_force_from 1
  has [ofcom|ORG] ever actually fined [gb news|ORG]? =>
  [Sebi|ORG], set up in [1988|TIME], has its headquarters in [Mumbai|LOC]. => 0 founding_date 1, 0 based_in 2
  The [$185 million|NUM] that [Wells Fargo|ORG] paid in fines went to the [CFPB|ORG], which levied them. => 2 fined 1
  [Boeing|ORG] faces an ongoing [FAA|ORG] investigation; [Airbus|ORG] does not. => 1 investigating 0
  [Kenya|LOC] prohibits [plastic bags|TERM], and [Singapore|LOC], [chewing gum|TERM]. => 0 banned 1, 2 banned 3
  The [Budget Act|MISC] was debated on [Tuesday|TIME] together with the [Water Bill|MISC]. =>
  The [Equality Act|MISC] did away with both the [Race Relations Act|MISC] and the [Equal Pay Act|MISC]. => 0 repeals 1, 0 repeals 2
  [Akin Gump|ORG] partner [Lou Ferro|PER] wrote [The Compliance Trap|MISC]. => 1 works_for 0, 1 wrote 2
  [Decree 44|MISC], which rewrites two articles of the [Labour Code|MISC], is binding from [March|TIME]. => 0 amends 1, 0 in_force_from 2
  Ministers at the [Treasury|ORG] were lobbied by [Greensill|ORG], records show. => 1 lobbied 0
  Campaigners want the [ICO|ORG] to investigate [Clearview|ORG]. =>
  [CADE|ORG] hit [Votorantim|ORG] and its director [Paulo Reis|PER] with record fines. => 0 fined 1, 0 fined 2, 2 works_for 1
  Banned by the [FDA|ORG] in [2025|TIME], [Red No. 3|TERM] is still sold in [Mexico|LOC]. => 0 banned 2
  [Kroll|ORG] has been bought by [Duff & Phelps|ORG], the filing with the [SEC|ORG] shows. => 1 acquired 0
  [Basel IV|MISC] was supposed to apply from [2022|TIME] but was postponed. =>
  The subject of the [Finma|ORG] inquiry is [Julius Baer|ORG], not [Pictet|ORG]. => 0 investigating 1
  The [21st Amendment|MISC] annulled the [18th Amendment|MISC]. => 0 repeals 1
  An update to the [Privacy Act|MISC], the [Breach Notification Act|MISC], adds three sections to it. => 1 amends 0
  [Volkswagen|ORG]'s lobbyists worked on the [Chancellery|ORG] for months. => 0 lobbied 1
  [Tesla|ORG] escaped a penalty from [NHTSA|ORG]. =>
  Firms have had to comply with the [Consumer Duty|MISC] since [July 2023|TIME], said [Ann Roy|PER] of [KPMG|ORG]. => 0 in_force_from 1, 2 works_for 3
  [Italy|LOC] Blocks [ChatGPT|MISC] In Nationwide Ban => 0 banned 1
  Whistleblower [Erika Chung|PER], a [Canadian|LOC], had worked at [Theralab|ORG]. => 0 citizen_of 1, 0 works_for 2
  The [Online Safety Act|MISC] refers in passing to the [Defamation Act|MISC]. =>
  A [FINRA|ORG] fine cost [Robinhood|ORG] [$70 million|NUM]. => 0 fined 1
  [Consob|ORG] is examining trades by [Luca Neri|PER] after a tip from [Mediobanca|ORG]. => 0 investigating 1
  [Circular 12|MISC] ceased to have effect when [Circular 30|MISC] rescinded it. => 1 repeals 0
  [Nestle|ORG] may lobby the [WHO|ORG] if the draft survives. =>
  The [Banking Act|MISC] has been revised twice, by the [Stability Act|MISC] and the [Fintech Act|MISC]. => 1 amends 0, 2 amends 0
  [The trade group|REF] urged the [FCC|ORG], in a lobbying blitz, to drop the rule. => 0 lobbied 1
  The [AI Act|MISC] kicks in on [August 2|TIME], the [Cyber Act|MISC] on [December 11|TIME]. => 0 in_force_from 1, 2 in_force_from 3
  [California|LOC] Gov. [Dana Reyes|PER] vetoed a ban on [styrofoam|TERM]. => 1 governs 0
  The [DPC|ORG], which investigated [TikTok|ORG] for two years, fined it in [September|TIME]. => 0 investigating 1, 0 fined 1
  [WADA|ORG] put [meldonium|TERM] on its prohibited list. => 0 banned 1
  Comments on [Docket 24-117|MISC] are due by [May 6|TIME]. =>
  [Law 27|MISC] strikes [Law 9|MISC] from the statute book and makes small edits to the [Civil Code|MISC]. => 0 repeals 1, 0 amends 2
  [Bayer|ORG] lobbied [EFSA|ORG], and [Syngenta|ORG], [Defra|ORG]. => 0 lobbied 1, 2 lobbied 3
  [Alfred Kane|PER], who chaired the [Civil Aeronautics Board|ORG], died in [Ithaca|LOC] in [2010|TIME]. => 0 leads 1, 0 works_for 1, 0 died_in 2, 0 death_date 3
  There is no [DOJ|ORG] investigation of [Visa|ORG], a person close to [Mastercard|ORG] said. =>
