# Model-written and model-labelled. The events, and most of the names, are made up.
relations:
  supplies: {names: [vendor_to, supplier of], head: [ORG], tail: [ORG], description: a company supplies goods to a retailer}
  franchisee_of: {names: [holds_franchise_from, runs outlets of], head: [ORG, PER], tail: [ORG], description: someone runs outlets of a chain under franchise}
  delivers_for: {names: [courier_for, handles deliveries of], head: [ORG], tail: [ORG], description: a courier takes a retailer's orders to shoppers}
  stocks: {names: [carries_product, sells in its shops], head: [ORG], tail: [MISC], description: a retailer offers a product for sale}
  priced_at: {names: [retail_price, costs], head: [MISC], tail: [NUM], description: the price of a product}
  closed_store_in: {names: [shut_branch_in, store closure], head: [ORG], tail: [LOC], description: a retailer closed a shop in a place}
  bundled_with: {names: [sold_together_with, comes in a pack with], head: [MISC], tail: [MISC], symmetric: true, description: two products are sold as one package}
sentences: |
  [MINNEAPOLIS|LOC], [Oct. 2|TIME] ([AP|ORG]) - [Target|ORG] shut its stores in [Oakland|LOC] and [Harlem|LOC] last week but will keep the one in [Boise|LOC], spokesman [Jim Roe|PER] said. => 3 closed_store_in 4, 3 closed_store_in 5, 7 works_for 3
  [Greencore|ORG] supplies sandwiches to [Marks & Spencer|ORG] and [Co-op|ORG]. => 0 supplies 1, 0 supplies 2
  The [AeroMix 5|MISC] costs [$129|NUM] at [Costco|ORG]. => 0 priced_at 1, 2 stocks 0
  [Aldi|ORG] does not sell [Marmite|MISC]. =>
  [Carrols|ORG], the largest [Burger King|ORG] franchisee, is based in [Syracuse|LOC]. => 0 franchisee_of 1, 0 based_in 2
  Orders from [Zara|ORG] reach the doorstep by way of [DPD|ORG]. => 1 delivers_for 0
  Every [Switch|MISC] comes boxed with [Mario Kart|MISC] this Christmas. => 0 bundled_with 1
  [Tesco|ORG] boss [Ken Moran|PER], an [Irishman|LOC], warned on prices. => 1 leads 0, 1 works_for 0, 1 citizen_of 2
  [Macy's|ORG] may close its store in [San Francisco|LOC]. =>
  [Lidl|ORG] buys its milk from [Arla|ORG], and [Asda|ORG] from [Muller|ORG]. => 1 supplies 0, 3 supplies 2
  You can find [Olaplex No. 3|MISC] on the shelves at [Sephora|ORG] and [Ulta|ORG]. => 1 stocks 0, 2 stocks 0
  [Raj Patel|PER] runs six [Subway|ORG] outlets under franchise and lives in [Edison|LOC]. => 0 franchisee_of 1, 0 lives_in 2
  [Leeds|LOC] lost its [Debenhams|ORG] in [2021|TIME]. => 1 closed_store_in 0
  [Instacart|ORG] handles home delivery for [Wegmans|ORG], but not for [Trader Joe's|ORG]. => 0 delivers_for 1
  At [£49|NUM], the [Nook Lamp|MISC] undercuts the [£80|NUM] [Halo Light|MISC]. => 1 priced_at 0, 3 priced_at 2
  [Walmart|ORG] bought [Bonobos|ORG], the menswear label started by [Andy Dunne|PER]. => 0 acquired 1, 2 founded 1
  The [Pixel 8|MISC] and the [Galaxy S24|MISC] were displayed on the same table. =>
  A bundle of [Sonic Brush|MISC] and [WhiteGel|MISC] is on offer at [Boots|ORG]. => 0 bundled_with 1, 2 stocks 0, 2 stocks 1
  [Primark|ORG] supplier [Dhaka Knit|ORG] laid off [400|NUM] workers. => 1 supplies 0
  [Alshaya|ORG] holds the [Starbucks|ORG] franchise across the region. => 0 franchisee_of 1
  [Evri|ORG] hopes to win the [John Lewis|ORG] delivery contract. =>
  [Gap|ORG] Shutters [Dublin|LOC] Flagship, Opens In [Madrid|LOC] => 0 closed_store_in 1
  Shopper [Lena Ortiz|PER], [35|NUM], of [Mesa|LOC], [Arizona|LOC], queued outside [Best Buy|ORG]. => 0 lives_in 2, 0 lives_in 3, 2 located_in 3
  just saw [kmart|ORG] has the [stanley quencher|MISC] for [$30|NUM], run => 0 stocks 1, 1 priced_at 2
  [Ikea|ORG]'s courier, [XPO|ORG], missed [2,000|NUM] slots. => 1 delivers_for 0
  [Dyson|ORG] makes the [Airwrap|MISC], which retails for [$599|NUM]. => 0 makes 1, 1 priced_at 2
  [Carrefour|ORG] and [Auchan|ORG] both cut prices in [Lille|LOC]. =>
  Buy a [Kindle|MISC] and [Audible Plus|MISC] is included in the package. => 0 bundled_with 1
  Among [Kroger|ORG]'s vendors are [Sunfed|ORG] and [Hormel|ORG]. => 1 supplies 0, 2 supplies 0
  [McDonald's|ORG] restaurants in the country are run by its master franchisee, [Arcos Dorados|ORG]. => 1 franchisee_of 0
  The closure of the [Perth|LOC] branch cost [Myer|ORG] [A$4 million|NUM]. => 1 closed_store_in 0
  [Ingrid Sand|PER] opened the first [Sandhus|ORG] shop in [1962|TIME], founding a chain now run from [Aarhus|LOC]. => 0 founded 1, 1 founding_date 2, 1 based_in 3
  [Harlow Farms|ORG] pitched its jam to [Waitrose|ORG] and was turned down. =>
  [Deliveroo|ORG] riders carry groceries for [Morrisons|ORG], and [Uber Eats|ORG] riders for [Iceland|ORG]. => 0 delivers_for 1, 2 delivers_for 3
  [Prime Hydration|MISC] is carried exclusively by [Asda|ORG]. => 1 stocks 0
  The [Trailblazer Tent|MISC] is expected to cost around [$200|NUM] if it is ever released. =>
  [Whole Foods|ORG], an [Amazon|ORG] subsidiary, gets most of its stock from [UNFI|ORG]. => 0 subsidiary_of 1, 2 supplies 0
  The [Canon R50|MISC] ships as a kit with the [RF-S 18-45|MISC] lens. => 0 bundled_with 1
  [She|REF] bought a [7-Eleven|ORG] franchise after leaving her job at [Telstra|ORG]. => 0 franchisee_of 1, 0 works_for 2
  [Wilko|ORG] pulled down the shutters for good in [Hull|LOC], [Derby|LOC] and [Luton|LOC]. => 0 closed_store_in 1, 0 closed_store_in 2, 0 closed_store_in 3
  [Kantar|ORG] analyst [Fraser Mack|PER] praised [Ocado|ORG]. => 1 works_for 0
  The [Model T Toaster|MISC] sold [40,000|NUM] units in [March|TIME]. =>
  [Nordstrom|ORG] has added the [Cloudrunner|MISC], made by [On|ORG], to its range. => 0 stocks 1, 2 makes 1
  Your [Wayfair|ORG] order is out for delivery with [FedEx|ORG]. => 1 delivers_for 0
  A price tag of [2,499 euros|NUM] hangs on the [Vela Bike|MISC]. => 1 priced_at 0
  [Shein|ORG] denied sourcing from [Yuan Textile|ORG]. =>
  [Domino's|ORG] granted the franchise for [India|LOC] to [Jubilant|ORG]. => 2 franchisee_of 0
  [Office 365|MISC] is thrown in with each [Surface Go|MISC], but the [Type Cover|MISC] is sold separately. => 0 bundled_with 1
  [Sycamore Partners|ORG] put [$300 million|NUM] into [Belk|ORG], the [Charlotte|LOC] chain. => 0 invested_in 2, 2 based_in 3
  [Fresh Del Monte|ORG] ships bananas by the ton to its customer [Publix|ORG]. => 0 supplies 1
  [Uniqlo|ORG] has no plans to leave [Shanghai|LOC]. =>
  [The chain|REF] closed its [Tulsa|LOC] outlet on [Sunday|TIME]. => 0 closed_store_in 1
  [Hamleys|ORG] is selling the [Robo Pup|MISC] for [£60|NUM] and the [Sky Kite|MISC] for [£12|NUM]. => 0 stocks 1, 1 priced_at 2, 0 stocks 3, 3 priced_at 4
  [Shoprite|ORG] relies on [Pingo|ORG] to bring orders to shoppers' homes. => 1 delivers_for 0
  Cashier [Dot Reilly|PER] has worked at [Dunnes|ORG] for [31|NUM] years and was born in [Sligo|LOC]. => 0 works_for 1, 0 born_in 3
  Is the [Instant Pot|MISC] available at [Argos|ORG]? =>
  The gift set pairs [Bleu Nuit|MISC] with [Velvet Balm|MISC] in one box. => 0 bundled_with 1
  [Hollis Foods|ORG], operator of [80|NUM] franchised [Wendy's|ORG] restaurants, filed for bankruptcy. => 0 franchisee_of 2
  [Woolworths|ORG] dropped [Bega|ORG] as its cheese supplier after ten years. => 1 supplies 0
  [Decathlon|ORG] won the [Retail Week Award|MISC], ahead of [Currys|ORG]. => 0 won_award 1
  A [Lego|ORG] advert hangs above a [Pret|ORG] at [Waterloo|LOC]. =>
  There is no longer a [Sears|ORG] in [Chicago|LOC], the last having closed in [2018|TIME]. => 0 closed_store_in 1
  [Yamato|ORG] delivers parcels on behalf of [Rakuten|ORG] and [Muji|ORG]. => 0 delivers_for 1, 0 delivers_for 2
  NOW ONLY [$4.99|NUM]: [CRUNCHO FLAKES|MISC] AT [SAFEWAY|ORG] => 1 priced_at 0, 2 stocks 1
  [Tom Ahn|PER] inquired about a [Dunkin'|ORG] franchise but found it too dear. =>
  [Inditex|ORG], parent of [Bershka|ORG], is chaired by [Marta Otero|PER]. => 1 subsidiary_of 0, 2 leads 0, 2 works_for 0
  [Xbox Series S|MISC] buyers get [Game Pass|MISC] in the same carton, and [PS5|MISC] buyers get [Astro Bot|MISC]. => 0 bundled_with 1, 2 bundled_with 3
  Own-label crisps at [Sainsbury's|ORG] come from [Kolak|ORG]. => 1 supplies 0
  [Walgreens|ORG] refuses to stock [VapeMax|MISC], though [Circle K|ORG] does. => 2 stocks 1
  [H&M|ORG] exited its [Oslo|LOC] high-street shop, and [Mango|ORG] its [Bergen|LOC] one. => 0 closed_store_in 1, 2 closed_store_in 3
  [Glovo|ORG], delivery partner to [Carrefour|ORG], has its head office in [Barcelona|LOC]. => 0 delivers_for 1, 0 based_in 2
  Activist [Nel Pike|PER] picketed [Amazon|ORG] in [Coventry|LOC]. =>
  [KFC|ORG] stripped [Chicken Barn Ltd|ORG] of the franchise it had held since [2004|TIME]. => 1 franchisee_of 0
  The [iPhone|MISC] no longer comes with [EarPods|MISC] or anything else, so do not expect a bundle. =>
  [Li & Fung|ORG] provides apparel for [Kohl's|ORG], chief executive [Spencer Lo|PER] of [Li & Fung|ORG] said. => 0 supplies 1, 2 leads 3, 2 works_for 3
  Department store pioneer [Harry Gale|PER], author of [The Romance of Trade|MISC], died in [Putney|LOC]. => 0 wrote 1, 0 died_in 2
  [It|REF] goes for [15 dollars|NUM] at [Bunnings|ORG]. => 0 priced_at 1, 2 stocks 0
  [Lowe's|ORG] and [DoorDash|ORG] reported earnings on the same day. =>
  A twin pack of [Silkwash|MISC] and [Silksoft|MISC] is [Unilever|ORG]'s best seller. => 0 bundled_with 1, 2 makes 0, 2 makes 1
  Last-mile drops for [Flipkart|ORG] are made by [Shadowfax|ORG]. => 1 delivers_for 0
  As a [Spar|ORG] franchise holder, [Moyo|PER] must buy from [Metro|ORG], which supplies [Spar|ORG]. => 1 franchisee_of 0, 2 supplies 3
  Shoppers in [Cork|LOC] mourned the [Argos|ORG] that shut there in [June|TIME]. => 1 closed_store_in 0
  [Couche-Tard|ORG] walked away from its bid for [Seven & i|ORG]. =>
  Subscribers to [Disney+|MISC] get it packaged with [Hulu|MISC] for one fee. => 0 bundled_with 1
  [Sotiris Vlahos|PER], a [Wharton|ORG] MBA, joined [Staples|ORG] from [PepsiCo|ORG]. => 0 educated_at 1, 0 works_for 2, 0 works_for 3
  The franchisor [Anytime Fitness|ORG] signed up [Bandon Holdings|ORG] to run [200|NUM] clubs. => 1 franchisee_of 0
  [Zabka|ORG] is looking at sites in [Bucharest|LOC] and [Brno|LOC]. =>
  [Dollar Tree|ORG] stores are kept full by [Greenbrier|ORG], a wholesaler from [Virginia|LOC]. => 1 supplies 0, 1 based_in 2
  [Royal Mail|ORG] takes [Etsy|ORG]'s orders to buyers for [£3|NUM] a parcel. => 0 delivers_for 1
  The [Ember Mug|MISC] was marked down to [$99|NUM], saving shoppers [$30|NUM]. => 0 priced_at 1
  [Bed Bath & Beyond|ORG]'s [Paramus|LOC] store went dark in [July|TIME]. => 0 closed_store_in 1
  [Greta Holm|PER] reviewed the [Nespresso Vertuo|MISC] and returned it. =>
  Stockists of [Hendrick's Gin|MISC] include [Majestic|ORG] and [Booths|ORG]. => 1 stocks 0, 2 stocks 0
  [Razor X|MISC] and [Foam Pro|MISC] are shrink-wrapped together and sold as one. => 0 bundled_with 1
  [Sun Holdings|ORG] is a franchisee of [Popeyes|ORG] and [Arby's|ORG], not of [Taco Bell|ORG]. => 0 franchisee_of 1, 0 franchisee_of 2
  [Ontario|LOC] premier [Bill Hart|PER] scolded [Loblaw|ORG] over bread prices. => 1 governs 0
  [Coupang|ORG] stopped using [Hanjin|ORG], which had carried its parcels for years. => 1 delivers_for 0
  Footfall at [Westfield|LOC] fell [4%|NUM], according to [Springboard|ORG]. =>
