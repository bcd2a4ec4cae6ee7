# Model-written and model-labelled. The events, and most of the names, are made up.
relations:
  in_collection_of: {names: [owned_by_museum, held by], head: [MISC], tail: [ORG], description: a work belongs to a museum}
  lent_to: {names: [loaned_works_to, lender to], head: [ORG, PER], tail: [ORG], description: someone lent objects to a museum}
  returned_objects_to: {names: [repatriated_to, gave back to], head: [ORG], tail: [ORG, LOC], description: a museum gave objects back}
  curated: {names: [curator_of, organised exhibition], head: [PER], tail: [MISC], description: a person curated an exhibition}
  restored: {names: [conserved, conservator of], head: [PER], tail: [MISC], description: a person restored a work}
  copy_of: {names: [replica_of, reproduces], head: [MISC], tail: [MISC], description: a work is a copy of another}
  bought_art_from: {names: [purchased_from, was client of dealer], head: [PER, ORG], tail: [PER, ORG], description: a buyer purchased works from a seller}
sentences: |
  The [Prado|ORG] has lent six canvases to the [Frick|ORG] for [Spanish Light|MISC], curated by [Elena Ruiz|PER]. => 0 lent_to 1, 3 curated 2
  [Woman with a Lute|MISC], in the [Rijksmuseum|ORG] since [1921|TIME], was cleaned by [Petra Noble|PER]. => 0 in_collection_of 1, 3 restored 0
  The [British Museum|ORG] has no plans to return anything to [Greece|LOC]. =>
  [The Ludlow Venus|MISC] is a Roman copy of the [Aphrodite of Kos|MISC]. => 0 copy_of 1
  [Havemeyer|PER] bought forty pictures from [Durand|PER] and none from [Vollard|PER]. => 0 bought_art_from 1
  The [Horniman|ORG] handed [72|NUM] bronzes back to [Nigeria|LOC] in [November|TIME]. => 0 returned_objects_to 2
  [Tate|ORG] director [Maria Balfour|PER], a [Courtauld|ORG] graduate, spoke on [Tuesday|TIME]. => 1 leads 0, 1 works_for 0, 1 educated_at 2
  [Owen Marsh|PER] called [Gold of the Steppe|MISC] the dullest show in [London|LOC]. =>
  On loan from the [Hermitage|ORG], the vase is at the [Getty|ORG] until [May|TIME]. => 0 lent_to 1
  [MoMA|ORG] owns [Night Cafe II|MISC], and the [Whitney|ORG], [Early Sunday|MISC]. => 1 in_collection_of 0, 3 in_collection_of 2
  Conservator [Gianni Colla|PER] spent twelve years on the [Brancacci Altarpiece|MISC], removing old varnish. => 0 restored 1
  The [Kimbell|ORG] was outbid for [Harvest Moon|MISC] at [Christie's|ORG]. =>
  [Agnew's|ORG] sold the panel to the [National Gallery|ORG] for [£40,000|NUM]. => 1 bought_art_from 0
  The [Isleworth Madonna|MISC] was copied from the [Benois Madonna|MISC], not the reverse. => 0 copy_of 1
  The [Menil|ORG], founded by [Dominique Menard|PER] in [1987|TIME], is in [Houston|LOC], [Texas|LOC]. => 1 founded 0, 0 founding_date 2, 0 based_in 3, 0 based_in 4, 3 located_in 4
  [Okwui Eze|PER]'s exhibition [All the Futures|MISC], which he curated alone, drew [500,000|NUM] visitors. => 0 curated 1
  The [Louvre|ORG] refused to lend to the [Uffizi|ORG]. =>
  [Cambodia|LOC] got fourteen statues back from the [Met|ORG], and [Nepal|LOC] two from the [Rubin|ORG]. => 1 returned_objects_to 0, 3 returned_objects_to 2
  The [Ashmolean|ORG] borrowed the drawings from [Lord Pembury|PER] and the [Albertina|ORG]. => 1 lent_to 0, 2 lent_to 0
  Painter [Hilma Berg|PER] (born [Solna|LOC], [1862|TIME]; died [Djursholm|LOC], [1944|TIME]). => 0 born_in 1, 0 birth_date 2, 0 died_in 3, 0 death_date 4
  Is [Salvator|MISC] a copy of [Christ Blessing|MISC]? Scholars differ. =>
  The restoration of [The Night Guard|MISC] by [Anna Krekel|PER] and [Jo Smit|PER] took four years. => 1 restored 0, 2 restored 0
  The jewel of the [Mauritshuis|ORG] collection is [Girl in Blue|MISC]. => 1 in_collection_of 0
  [Frick|PER] was [Duveen|PER]'s best customer. => 0 bought_art_from 1
  School parties from [Lille|LOC] filled the [Orsay|ORG] and the [Orangerie|ORG] on [Monday|TIME]. =>
  [She|REF] put together [Women of the Bauhaus|MISC] while on the staff of [Vitra|ORG]. => 0 curated 1, 0 works_for 2
  The [Smithsonian|ORG]'s repatriation of remains to [Te Papa|ORG] was completed in [2016|TIME]. => 0 returned_objects_to 1
  A full-size replica of [David|MISC], known as the [Buffalo David|MISC], stands in the park. => 1 copy_of 0
  [Bloomberg Philanthropies|ORG] has put [$5 million|NUM] into the [Serpentine|ORG]. => 0 invested_in 2
  [Karl Weiss|PER] advised against restoring [The Burial|MISC] and never touched it. =>
  Lenders to [LACMA|ORG] include [Eli Brode|PER] and the [Hammer|ORG]. => 1 lent_to 0, 2 lent_to 0
  [Water Meadow|MISC], oil on canvas, [1884|TIME]. Collection of the [Art Institute|ORG], purchased from [Knoedler|ORG]. => 0 in_collection_of 2, 2 bought_art_from 3
  The [Turner Prize|MISC] was won by [Jasleen Dhami|PER], who lives in [Glasgow|LOC]. => 1 won_award 0, 1 lives_in 2
  [Egypt|LOC] wants the [Neues Museum|ORG] to give back the bust. =>
  [Deep Time|MISC] was curated by [Sam Oduya|PER], and [Small Worlds|MISC] by [Mei Tan|PER]. => 1 curated 0, 3 curated 2
  [Lascaux IV|MISC] reproduces the [Hall of Bulls|MISC] to the millimetre. => 0 copy_of 1
  [Pinin Brambi|PER] brought [The Last Supper|MISC] back to life with scalpel and solvent. => 0 restored 1
  [Gagosian|ORG] offered the sculpture to [Leon Blake|PER], who passed. =>
  Guard [Luis Prado|PER], [62|NUM], of [Queens|LOC], has worked at the [Guggenheim|ORG] for decades. => 0 lives_in 2, 0 works_for 3
  [Glasgow Museums|ORG] Sends Looted Carvings Home To [India|LOC] => 0 returned_objects_to 1
  [It|REF] entered the holdings of the [Belvedere|ORG] by bequest in [1936|TIME]. => 0 in_collection_of 1
  The [V&A|ORG]'s loan to the [Shanghai Museum|ORG] is insured for [£80m|NUM]. => 0 lent_to 1
  [The Kiss|MISC] hangs opposite [Judith|MISC] in the second room. =>
  From [Kahnweil|PER], [Shchukov|PER] purchased fifty works in six years. => 1 bought_art_from 0
  [Tate Liverpool|ORG], a branch of [Tate|ORG], has hired [Helen Legge|PER] from [Spike Island|ORG]. => 0 subsidiary_of 1, 2 works_for 0, 2 works_for 3
  Guest curator [Ivo Sand|PER] chose every object in [Northern Dreams|MISC]. => 0 curated 1
  The [Pergamon|ORG] may lend to the [Iraq Museum|ORG] if security improves. =>
  The original of [The Small Tower|MISC], a workshop copy, is [The Great Tower|MISC], owned by the [Kunsthistorisches|ORG]. => 0 copy_of 1, 1 in_collection_of 2
  the [ecce homo|MISC] that [cecilia gomez|PER] "restored" is still the best thing ever => 1 restored 0
  [Italy|LOC] recovered the krater from the [Cleveland Museum|ORG], which gave it up voluntarily. => 1 returned_objects_to 0
  [Neil Gregor|PER], author of [A World in Things|MISC], once headed the [Humboldt Forum|ORG]. => 0 wrote 1, 0 leads 2, 0 works_for 2
  [Sunflowers|MISC] does not belong to the [Sompo|ORG], whatever the label says. =>
  [Ronald Lauer|PER] lends regularly to the [Neue Galerie|ORG], which he co-founded. => 0 lent_to 1, 0 founded 1
  The [Getty|ORG] acquired the bronze from dealer [Heinz Herzer|PER] in [1977|TIME]. => 0 bought_art_from 1
  The curators of [Afro-Atlantic Stories|MISC] are [Adriano Pedro|PER] and [Lilia Moritz|PER]. => 1 curated 0, 2 curated 0
  Thieves broke into the [Kunsthal|ORG] on [Tuesday|TIME], [NRC|ORG] reported. =>
  Among the [Pushkin|ORG]'s own treasures are [Blue Dancers|MISC] and [Red Vineyard|MISC]. => 1 in_collection_of 0, 2 in_collection_of 0
  Repaired by [Nigel Wills|PER] in [1989|TIME], the [Portland Vase|MISC] inspired a facsimile, the [Wedgwood Vase|MISC]. => 0 restored 2, 3 copy_of 2
  [Sotheby's|ORG], the [New York|LOC] auction house, was taken over by [BidFair|ORG]. => 0 based_in 1, 2 acquired 0
  [Ada Lorne|PER] was to have curated [Future Tense|MISC] before it was cancelled. =>
  The [Quai Branly|ORG] restituted [26|NUM] pieces to [Benin|LOC] but nothing to [Mali|LOC]. => 0 returned_objects_to 2
  Thanks to loans from [Mauritshuis|ORG], the [Dulwich|ORG] has had its best year. => 0 lent_to 1
  [Castelli|PER] sold to [Scull|PER], and [Janis|PER] to [Tremaine|PER]. => 1 bought_art_from 0, 3 bought_art_from 2
  [Yuko Hase|PER] photographed [The Great Wave|MISC] for a postcard. =>
  [The Reading Tapestry|MISC], a Victorian duplicate of the [Bayeux Tapestry|MISC], belongs to [Reading Museum|ORG]. => 0 copy_of 1, 0 in_collection_of 2
  [Brazilian|LOC] sculptor [Lygia Paz|PER] died on [Friday|TIME] in [Rio|LOC]. => 1 citizen_of 0, 1 death_date 2, 1 died_in 3
  [Dianne Modest|PER], the restorer of [Man in Armour|MISC], teaches at [NYU|ORG]. => 0 restored 1, 0 works_for 2
  Under [Harald Zeman|PER]'s curatorship, [Attitudes|MISC] scandalised [Bern|LOC]. => 0 curated 1
  [Peru|LOC] and the [Peabody|ORG] are still discussing the bones. =>
  [The museum|REF] gave the masks back to the [Hopi Tribe|ORG] in [June|TIME]. => 0 returned_objects_to 1
  The [Walker|ORG] is showing three prints borrowed from the [Tate|ORG]. => 1 lent_to 0
  [Zeitz MOCAA|ORG] opened in [Cape Town|LOC] in [2017|TIME]. => 0 based_in 1, 0 founding_date 2
  [Blue Nude|MISC] is no copy of [Pink Nude|MISC]; they merely share a frame maker. =>
  Provenance: [Paul Rosen|PER]; sold by him to [Chester Dale-Webb|PER], [1931|TIME]. => 1 bought_art_from 0
  [The Thinker|MISC] was the model for an exact cast, [Le Penseur de Laeken|MISC]. => 1 copy_of 0
  Tears in [Black on Maroon|MISC] were mended by [Rachel Barker-Li|PER], not by [Tom Learn|PER]. => 1 restored 0
  Staff at the [Pompidou|ORG] wrote to [Rachida Bel|PER] about the closure. =>
  The [Nasher|ORG] added [Tilted Arc II|MISC] to its collection, buying it from [Pace|ORG]. => 1 in_collection_of 0, 0 bought_art_from 2
  [Thelma Gold|PER], who organised [Black Male|MISC], runs the [Studio Museum|ORG]. => 0 curated 1, 0 leads 2, 0 works_for 2
  Objects returned by the [Pitt Rivers|ORG] arrived in [Australia|LOC] via [Singapore|LOC]. => 0 returned_objects_to 1
  [Saatchi|PER] denies ever buying from [Jopling|PER]. =>
  [He|REF] relined and retouched [The Ambassadors|MISC] in [1891|TIME]. => 0 restored 1
  [Ledbury Roll|MISC] is a later transcription of [Magna Carta|MISC]. => 0 copy_of 1
  [Kunsthaus|ORG] To Get Long-Term Loan From [Buhrle Foundation|ORG]; First Works Already Hung => 1 lent_to 0
  Tickets for [Vermeer's World|MISC] can be collected at the [Rijksmuseum|ORG] from [Friday|TIME]. =>
