# Model-written and model-labelled. The events, and most of the names, are made up.
relations:
  has_ingredient: {names: [made_with, recipe contains], head: [TERM, MISC], tail: [TERM], description: a dish or product has an ingredient}
  substitute_for: {names: [can_replace, stands in for], head: [TERM], tail: [TERM], description: one ingredient can be used in place of another}
  pairs_with: {names: [goes_well_with, served alongside], head: [TERM], tail: [TERM], symmetric: true, description: two foods or drinks go well together}
  speciality_of: {names: [regional_dish_of, traditional in], head: [TERM], tail: [LOC], description: a food is typical of a place}
  on_menu_at: {names: [served_at, dish offered by], head: [TERM], tail: [ORG], description: a restaurant serves a dish}
  sources_from: {names: [buys_produce_from, gets ingredients from], head: [ORG], tail: [ORG], description: a food business buys from a producer}
  franchisee_of: {names: [runs_outlets_of, holds franchise from], head: [ORG, PER], tail: [ORG], description: someone runs outlets of a chain under franchise}
sentences: |
  Proper [pesto|TERM], the pride of [Genoa|LOC], needs [basil|TERM] and [pine nuts|TERM] but never [cream|TERM]. => 0 speciality_of 1, 0 has_ingredient 2, 0 has_ingredient 3
  No [buttermilk|TERM]? Use [yogurt|TERM] instead. => 1 substitute_for 0
  [Noma|ORG] buys its carrots from [Kiselgaarden|ORG], head chef [Signe Holm|PER] of the restaurant says. => 0 sources_from 1, 2 works_for 0
  [Riesling|TERM] is a natural partner for [pork belly|TERM]. => 0 pairs_with 1
  [Wendy's|ORG] is thinking of adding [ramen|TERM], [Eater|ORG] reports. =>
  [Carrols|ORG], the largest [Burger King|ORG] franchisee, is based in [Syracuse|LOC], [New York|LOC]. => 0 franchisee_of 1, 0 based_in 2, 0 based_in 3, 2 located_in 3
  At [Brasa|ORG], order the [octopus|TERM] or the [short rib|TERM]. => 1 on_menu_at 0, 2 on_menu_at 0
  [Ferrero|ORG] makes [Nutella|MISC] from [sugar|TERM], [palm oil|TERM] and [hazelnuts|TERM]. => 0 makes 1, 1 has_ingredient 2, 1 has_ingredient 3, 1 has_ingredient 4
  Don't try to swap [baking soda|TERM] for [yeast|TERM]; it won't work. =>
  Chef [Ana Roca|PER], born in [Girona|LOC], opened her own place, [Sal|ORG], in [2014|TIME]. => 0 born_in 1, 0 founded 2, 2 founding_date 3
  [Oaxaca|LOC] is famous for [mole|TERM], and [Puebla|LOC] for [cemitas|TERM]. => 1 speciality_of 0, 3 speciality_of 2
  [Yeo Valley|ORG] milk goes into every coffee that [Pret|ORG] sells. => 1 sources_from 0
  I bought [leeks|TERM], [soap|TERM] and [rice|TERM] at [Aldi|ORG] on [Saturday|TIME]. =>
  [Aquafaba|TERM] stands in for [egg white|TERM] in this [meringue|TERM]. => 0 substitute_for 1, 2 has_ingredient 0
  [Dev Patil|PER] runs eleven [Subway|ORG] shops under franchise and lives in [Leicester|LOC]. => 0 franchisee_of 1, 0 lives_in 2
  Serve the [lamb|TERM] with [mint sauce|TERM] and the [trout|TERM] with [horseradish|TERM]. => 0 pairs_with 1, 2 pairs_with 3
  [Kraft Heinz|ORG] Swallows [Primal Kitchen|ORG] In [$200 Million|NUM] Deal => 0 acquired 1
  Despite the name, [French fries|TERM] may have nothing to do with [France|LOC]. =>
  [Dishoom|ORG]'s [black daal|TERM] gets its richness from [butter|TERM]. => 1 on_menu_at 0, 1 has_ingredient 2
  [Chipotle|ORG] gets pork from [Niman Ranch|ORG] and tofu from [Hodo|ORG]. => 0 sources_from 1, 0 sources_from 2
  [Marguerite Oyen|PER]'s cookbook [Salt Days|MISC] took the [James Beard Award|MISC]. => 0 wrote 1, 1 won_award 2
  [Red wine|TERM] and [artichokes|TERM] are a dreadful match. =>
  [Saffron|TERM] is what colours [risotto alla milanese|TERM], a [Lombardy|LOC] classic. => 1 has_ingredient 0, 1 speciality_of 2
  [Domino's|ORG] granted its [Indian|LOC] franchise to [Jubilant|ORG]. => 2 franchisee_of 0
  used [applesauce|TERM] instead of [oil|TERM] and the [brownies|TERM] came out fine => 0 substitute_for 1, 2 has_ingredient 0
  Critic [Jay Rainer|PER] of the [Observer|ORG] had a miserable lunch at [Le Cinq|ORG]. => 0 works_for 1
  [Waitrose|ORG] denies buying eggs from [Hillcrest Farms|ORG]. =>
  Nothing flatters [oysters|TERM] like [Muscadet|TERM]. => 0 pairs_with 1
  You can get [khachapuri|TERM], [Georgia|LOC]'s national dish, at [Supra|ORG]. => 0 speciality_of 1, 0 on_menu_at 2
  [Ben & Jerry's|ORG], the [Vermont|LOC] arm of [Unilever|ORG], launched [Netflix & Chilll'd|MISC]. => 0 based_in 1, 0 subsidiary_of 2, 0 makes 3
  Our [flapjacks|TERM] are free from [nuts|TERM] and [gluten|TERM]. =>
  A grower for [McCain|ORG] since [1990|TIME], [Dunhill Farms|ORG] sends it [8,000 tonnes|NUM] a year. => 0 sources_from 2
  [Pancetta|TERM] can be replaced by [bacon|TERM], and [pecorino|TERM] by [parmesan|TERM]. => 1 substitute_for 0, 3 substitute_for 2
  [Arcos Dorados|ORG] operates [McDonald's|ORG] restaurants as master franchisee. => 0 franchisee_of 1
  Is there [fish sauce|TERM] in [kimchi|TERM]? =>
  Baker [Tom Ferris|PER], [29|NUM], of [Hobart|LOC], trained at [Le Cordon Bleu|ORG]. => 0 lives_in 2, 0 educated_at 3
  [It|REF] is built on [chickpeas|TERM] and [tahini|TERM]. => 0 has_ingredient 1, 0 has_ingredient 2
  [Zuni|ORG] has served [roast chicken|TERM] since [1987|TIME] but has never done [pizza|TERM]. => 1 on_menu_at 0
  [Stilton|TERM] with [port|TERM] is a marriage made in heaven. => 0 pairs_with 1
  [Greggs|ORG] and [Costa|ORG] face each other across the square in [Stockport|LOC]. =>
  No trip to [Porto|LOC] is complete without the local [francesinha|TERM]. => 1 speciality_of 0
  [Temasek|ORG] has backed [Impossible Foods|ORG], whose chief executive is [Pete McGuin|PER]. => 0 invested_in 1, 2 leads 1, 2 works_for 1
  [Olam|ORG] cocoa is bought by [Mars|ORG] and [Lindt|ORG]. => 1 sources_from 0, 2 sources_from 0
  [Lou Tran|PER] applied for a [Chick-fil-A|ORG] franchise and was refused. =>
  A good alternative to [mirin|TERM] is [dry sherry|TERM]. => 1 substitute_for 0
  [Anchovy|TERM]-laced [puttanesca|TERM] is the thing to eat at [Da Enzo|ORG]. => 1 has_ingredient 0, 1 on_menu_at 2
  [KFC|ORG]'s outlets in [Poland|LOC] are franchised to [AmRest|ORG]. => 2 franchisee_of 0
  The price of [olive oil|TERM] rose faster than that of [butter|TERM] in [Germany|LOC]. =>
  Pour [stout|TERM] alongside the [chocolate cake|TERM]; skip the [champagne|TERM]. => 0 pairs_with 1
  [Paul Bocard|PER], who ran [L'Auberge|ORG] for fifty years, died in [Lyon|LOC] on [Saturday|TIME]. => 0 leads 1, 0 works_for 1, 0 died_in 2, 0 death_date 3
  [Penang|LOC]'s [laksa|TERM] owes its sourness to [tamarind|TERM]. => 1 speciality_of 0, 1 has_ingredient 2
  [Nando's|ORG] hopes to source from [Karoo Poultry|ORG] next year. =>
  New on the menu at [Wagamama|ORG]: [katsu udon|TERM] and [bao|TERM]. => 1 on_menu_at 0, 2 on_menu_at 0
  In place of [sugar|TERM], [Coke Zero|MISC] contains [aspartame|TERM]. => 2 substitute_for 0, 1 has_ingredient 2
  [Hawksmoor|ORG]'s butcher, [Ginger Pig|ORG], was started by [Tim Wills|PER]. => 0 sources_from 1, 2 founded 1
  Wash the [spinach|TERM] while the [kettle|TERM] boils and the [bread|TERM] cools. =>
  [She|REF] bought a [Tim Hortons|ORG] franchise after ten years as a teller at [Scotiabank|ORG]. => 0 franchisee_of 1, 0 works_for 2
  [Jollof|TERM] is a staple of both [Ghana|LOC] and [Nigeria|LOC]. => 0 speciality_of 1, 0 speciality_of 2
  [Tomato|TERM] loves [basil|TERM], just as [beetroot|TERM] loves [goat's cheese|TERM]. => 0 pairs_with 1, 2 pairs_with 3
  [Barilla|ORG], founded in [1877|TIME], still has its headquarters in [Parma|LOC]. => 0 founding_date 1, 0 based_in 2
  You won't find [burgers|TERM] at [Sushi Saito|ORG]. =>
  [Tofu|TERM] does duty for [paneer|TERM] if you are vegan. => 0 substitute_for 1
  The [tasting pie|TERM] that [St. John|ORG] serves is filled with [pheasant|TERM] bought from [Yorkshire Game|ORG]. => 0 on_menu_at 1, 0 has_ingredient 2, 1 sources_from 3
  Franchisees of [Popeyes|ORG] include [Sailormen|ORG] and [Amin Dhanani|PER]. => 1 franchisee_of 0, 2 franchisee_of 0
  [Nigel Slade|PER] tried [sushi|TERM] for the first time in [Aberdeen|LOC]. =>
  [Peruvian|LOC] chef [Pia Leon-Vera|PER] has joined [Mandarin Oriental|ORG]. => 1 citizen_of 0, 1 works_for 2
  Fold the [blueberries|TERM] into the [muffin batter|TERM] and make some [tea|TERM] while you wait. => 1 has_ingredient 0
  [Haggis|TERM], traditional in [Scotland|LOC], is best accompanied by [whisky|TERM]. => 0 speciality_of 1, 0 pairs_with 2
  [Starbucks|ORG] Signs Up [Oatly|ORG] As Supplier => 0 sources_from 1
  Would [honey|TERM] work in place of [golden syrup|TERM]? =>
  [Katz's|ORG] piles [pastrami|TERM] high; [Russ|ORG] next door does [lox|TERM]. => 1 on_menu_at 0, 3 on_menu_at 2
  [Alshaya|ORG], of [Kuwait|LOC], holds the regional franchise for [Shake Shack|ORG]. => 0 based_in 1, 0 franchisee_of 2
  [Margarine|TERM] was the wartime replacement for [butter|TERM]. => 0 substitute_for 1
  The [Food Standards Agency|ORG] inspected [Moy Park|ORG] and [Cranswick|ORG] in [May|TIME]. =>
  Sommelier [Ines Vaz|PER] of [Belcanto|ORG] matches [Madeira|TERM] to [foie gras|TERM]. => 0 works_for 1, 2 pairs_with 3
  [Guinness Draught|MISC], brewed by [Diageo|ORG], takes its colour from [roasted barley|TERM]. => 1 makes 0, 0 has_ingredient 2
  The [Kansai|LOC] delicacy [takoyaki|TERM] is sold at [Gindaco|ORG]. => 1 speciality_of 0, 1 on_menu_at 2
  [Pizza Hut|ORG] is in franchise talks with [Devyani|ORG]. =>
  [The bistro|REF] takes all its fish from [Wing of St Mawes|ORG], a [Cornwall|LOC] merchant. => 0 sources_from 1, 1 based_in 2
  If you can't find [galangal|TERM], [ginger|TERM] will do. => 1 substitute_for 0
  [Rosa Imani|PER] moved to [Naples|LOC] and wrote [Dough|MISC] there. => 0 lives_in 1, 0 wrote 2
  [Chorizo|TERM] has no business in a [paella|TERM], insists [Vicent Mas|PER]. =>
  [Kofi Boateng|PER], owner of three franchised [Wimpy|ORG] branches, once cooked at [Steers|ORG]. => 0 franchisee_of 1, 0 works_for 2
  try [watermelon|TERM] with [feta|TERM], trust me, they're perfect together => 0 pairs_with 1
  [Poutine|TERM] hails from [Quebec|LOC] and is now popular as far off as [Seoul|LOC]. => 0 speciality_of 1
  Among the dairies that [Leon|ORG] buys from is [Neal's Yard|ORG]. => 0 sources_from 1
  [Heston Blume|PER] talked about [snails|TERM] on the [BBC|ORG] on [Friday|TIME]. =>
  Diners queue at [Tim Ho Wan|ORG] for its [pork buns|TERM]. => 1 on_menu_at 0
  The [Great Taste Award|MISC] went to [Mash Direct|ORG], a farm firm in [Comber|LOC], [County Down|LOC]. => 1 won_award 0, 1 based_in 2, 1 based_in 3, 2 located_in 3
  [Dill|TERM] complements [salmon|TERM] but overwhelms [sole|TERM]. => 0 pairs_with 1
  [Sizzling Platter|ORG] is a [Little Caesars|ORG] franchisee, and [Flynn|ORG] an [Applebee's|ORG] one. => 0 franchisee_of 1, 2 franchisee_of 3
  [Balthazar|ORG] was going to put [tripe|TERM] on the menu but lost its nerve. =>
  Substitute [arrowroot|TERM] for the [cornflour|TERM], spoon for spoon. => 0 substitute_for 1
  In [Alsace|LOC] the dish everyone's grandmother makes is [baeckeoffe|TERM]. => 1 speciality_of 0
  [Tyson|ORG] sells chicken to [Wingstop|ORG], but not to [Raising Cane's|ORG]. => 1 sources_from 0
  Keep [onions|TERM] away from [potatoes|TERM] in the cupboard. =>
