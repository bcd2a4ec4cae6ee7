# Model-written and model-labelled. The events, and most of the names, are made up.
relations:
  runs_on_network_of: {names: [mvno_hosted_by, rents capacity from], head: [ORG], tail: [ORG], description: a virtual operator uses another's network}
  roaming_deal_with: {names: [roaming_partner, mutual roaming], head: [ORG], tail: [ORG], symmetric: true, description: two carriers have a roaming agreement}
  equipment_vendor_to: {names: [builds_network_for, sells gear to], head: [ORG], tail: [ORG], description: a vendor provides network equipment to a carrier}
  poached_customers_from: {names: [won_subscribers_from, gained share from], head: [ORG], tail: [ORG], description: a carrier took customers from a rival}
  lands_at: {names: [landing_point, comes ashore at], head: [MISC], tail: [LOC], description: a submarine cable comes ashore at a place}
  had_outage_in: {names: [service_down_in, network failed in], head: [ORG], tail: [LOC], description: a carrier's service failed in a place}
  holds_spectrum: {names: [licensed_band, won frequencies], head: [ORG], tail: [TERM], description: a carrier has a licence for a frequency band}
sentences: |
  [Giffgaff|ORG] runs on the [O2|ORG] network, while [Smarty|ORG] uses [Three|ORG]. => 0 runs_on_network_of 1, 2 runs_on_network_of 3
  [STOCKHOLM|LOC], [Dec 4|TIME] ([Reuters|ORG]) - [Ericsson|ORG] has won a [$14 billion|NUM] radio order from [AT&T|ORG], beating [Nokia|ORG]. => 3 equipment_vendor_to 5
  The [Marea|MISC] cable comes ashore at [Bilbao|LOC] and [Virginia Beach|LOC]. => 0 lands_at 1, 0 lands_at 2
  [Optus|ORG] customers in [Melbourne|LOC] lost service for nine hours; [Telstra|ORG] was unaffected. => 0 had_outage_in 1
  [Dish|ORG] is expected to bid for [3.45 GHz|TERM] licences. =>
  [Jio|ORG] lured [4 million|NUM] users away from [Airtel|ORG] in [March|TIME]. => 0 poached_customers_from 2
  [Telenor|ORG] and [Swisscom|ORG] signed a roaming agreement in [Barcelona|LOC]. => 0 roaming_deal_with 1
  [Orange|ORG] chief executive [Claire Heydon|PER] studied at [Polytechnique|ORG]. => 1 leads 0, 1 works_for 0, 1 educated_at 2
  [Vodafone|ORG] paid [EUR 1.1 billion|NUM] for [700 MHz|TERM] but came away with no [26 GHz|TERM]. => 0 holds_spectrum 2
  [BT|ORG] has ruled out buying anything from [ZTE|ORG]. =>
  [Verizon|ORG] hosts [Visible|ORG] and [Xfinity Mobile|ORG] on its network. => 1 runs_on_network_of 0, 2 runs_on_network_of 0
  [Mombasa|LOC], [Kenya|LOC], is the landing point for [TEAMS|MISC] and [Seacom|MISC]. => 0 located_in 1, 2 lands_at 0, 3 lands_at 0, 2 lands_at 1, 3 lands_at 1
  is [rogers|ORG] down in [ottawa|LOC] or is it just me =>
  yep [bell|ORG] is down all over [halifax|LOC], [eastlink|ORG] is fine => 0 had_outage_in 1
  [Safaricom|ORG] buys its base stations from [Huawei|ORG] and its routers from [Juniper|ORG]. => 1 equipment_vendor_to 0, 2 equipment_vendor_to 0
  [SFR|ORG] lost [200,000|NUM] subscribers to [Free|ORG], a unit of [Iliad|ORG]. => 2 poached_customers_from 0, 2 subsidiary_of 3
  [Zayo|ORG], of [Boulder|LOC], [Colorado|LOC], has bought [Electric Lightwave|ORG]. => 0 based_in 1, 0 based_in 2, 1 located_in 2, 0 acquired 3
  Roaming talks between [MTN|ORG] and [Glo|ORG] have stalled. =>
  The [C-band|TERM] licences went to [Verizon|ORG], and the [600 MHz|TERM] ones to [T-Mobile|ORG]. => 1 holds_spectrum 0, 3 holds_spectrum 2
  [Docomo|ORG]'s roaming partner in [Korea|LOC] is [KT|ORG]. => 0 roaming_deal_with 2
  [Equiano|MISC] will not land in [Ghana|LOC], [Google|ORG] said. =>
  [Lyca|ORG], a virtual operator piggybacking on [EE|ORG], was founded by [Alli Subas|PER] in [2006|TIME]. => 0 runs_on_network_of 1, 2 founded 0, 0 founding_date 3
  A fibre cut knocked [Claro|ORG] offline across [Bogota|LOC] and [Cali|LOC]. => 0 had_outage_in 1, 0 had_outage_in 2
  [Mavenir|ORG] radios power the network of [Rakuten|ORG]. => 0 equipment_vendor_to 1
  Engineer [Pavel Hruby|PER], [41|NUM], of [Brno|LOC], climbs masts for [Cetin|ORG]. => 0 lives_in 2, 0 works_for 3
  Shares in [KPN|ORG], [Proximus|ORG] and [Telia|ORG] slipped on [Monday|TIME]. =>
  Defections from [Sprint|ORG] swelled the customer base of [Cricket|ORG]. => 1 poached_customers_from 0
  [It|REF] owns [40 MHz|NUM] of the [2.6 GHz|TERM] band. => 0 holds_spectrum 2
  Crews hauled [2Africa|MISC] onto the beach at [Genoa|LOC], watched by officials from [Rome|LOC]. => 0 lands_at 1
  [Tesco Mobile|ORG] might move to [Vodafone|ORG]'s network when its contract ends. =>
  Under a reciprocal deal, [Viettel|ORG] users roam on [Singtel|ORG] and vice versa. => 0 roaming_deal_with 1
  [Nokia|ORG], based in [Espoo|LOC], sells the [AirScale|MISC] radio it makes to [Elisa|ORG]. => 0 based_in 1, 0 makes 2, 0 equipment_vendor_to 3
  [Chicago|LOC] Hit By [Comcast|ORG] Blackout => 1 had_outage_in 0
  [Ofcom|ORG] wrote to [Sky|ORG] and [TalkTalk|ORG] about their advertising. =>
  [Mint|ORG]'s host carrier is [T-Mobile|ORG], which acquired it in [2024|TIME]. => 0 runs_on_network_of 1, 1 acquired 0
  [Digi|ORG] is eating into [Movistar|ORG]'s subscriber base, and [Yoigo|ORG] into [Orange|ORG]'s. => 0 poached_customers_from 1, 2 poached_customers_from 3
  [Etisalat|ORG] has invested [$4.4 billion|NUM] in [Vodafone|ORG], said analyst [Karen Egan|PER] of [Enders|ORG]. => 0 invested_in 2, 3 works_for 4
  [Cell C|ORG] failed to win any [800 MHz|TERM] spectrum. =>
  [Bude|LOC] in [Cornwall|LOC] hosts the landing station of [Grace Hopper|MISC]. => 0 located_in 1, 2 lands_at 0, 2 lands_at 1
  [Telus|ORG] picked [Samsung|ORG] for its radio network, and the gear is now installed. => 1 equipment_vendor_to 0
  [Turkcell|ORG] has roaming agreements with [Kyivstar|ORG] and [Azercell|ORG]. => 0 roaming_deal_with 1, 0 roaming_deal_with 2
  [Spark|ORG] said reports of an outage in [Dunedin|LOC] were wrong. =>
  As holder of the [900 MHz|TERM] licence, [Ooredoo|ORG] must cover every village. => 1 holds_spectrum 0
  [Nadira Aziz|PER], a [Malaysian|LOC] who chairs [Axiata|ORG], lives in [Penang|LOC]. => 0 citizen_of 1, 0 leads 2, 0 works_for 2, 0 lives_in 3
  [Aldi Talk|ORG] buys wholesale airtime from [Telefonica|ORG]. => 0 runs_on_network_of 1
  The [Mobile World Congress|MISC] drew [Cisco|ORG] and [Telkom|ORG] to the same hall. =>
  Ticket 4411: [Vocus|ORG] backbone down in [Perth|LOC] since [03:10|TIME], escalated to [Lena|PER]. => 0 had_outage_in 1
  Most of [Hyperoptic|ORG]'s new customers switched from [Virgin Media|ORG]. => 0 poached_customers_from 1
  [Curie|MISC], which [SubCom|ORG] built, terminates at [Valparaiso|LOC]. => 1 makes 0, 0 lands_at 2
  [Ciena|ORG] hopes to sell optical gear to [Lumen|ORG]. =>
  [Ciena|ORG] counts [Telxius|ORG] and [Colt|ORG] as buyers of its optical kit. => 0 equipment_vendor_to 1, 0 equipment_vendor_to 2
  The roaming pact between [Entel|ORG] and [Antel|ORG] scraps charges from [July|TIME]. => 0 roaming_deal_with 1
  [Econet|ORG] founder [Strive Moyo|PER] was born in [Harare|LOC] in [1961|TIME]. => 1 founded 0, 1 born_in 2, 1 birth_date 3
  If [Wind|ORG] cuts prices, it could take customers from [TIM|ORG]. =>
  [Globe|ORG] secured both [700 MHz|TERM] and [3.5 GHz|TERM] at the auction. => 0 holds_spectrum 1, 0 holds_spectrum 2
  Calls on [Boost|ORG] are carried over [AT&T|ORG]'s towers, not [Verizon|ORG]'s. => 0 runs_on_network_of 1
  [Lagos|LOC] woke up without [Airtel|ORG] signal on [Thursday|TIME]. => 1 had_outage_in 0
  A branch of [Medusa|MISC] to [Beirut|LOC] is under study. =>
  The [Fortaleza|LOC] landing of [EllaLink|MISC] was finished in [2021|TIME]. => 1 lands_at 0
  [Motorola|ORG]'s [DynaTAC|MISC] earned [Martin Coop|PER] the [Marconi Prize|MISC]. => 0 makes 1, 2 won_award 3
  [The carrier|REF] gets its core switches from [NEC|ORG]. => 1 equipment_vendor_to 0
  [Zain|ORG] has no roaming arrangement with [Cellcom|ORG]. =>
  Porting data show [One NZ|ORG] gaining at the expense of [2degrees|ORG]. => 0 poached_customers_from 1
  [Anatel|ORG] assigned the [2.3 GHz|TERM] block to [Brisanet|ORG]. => 2 holds_spectrum 1
  [SoftBank|ORG] Inks Roaming Tie-Up With [Chunghwa|ORG] => 0 roaming_deal_with 1
  [Openreach|ORG], which belongs to [BT|ORG], named [Kate Milner|PER] its boss. => 0 subsidiary_of 1, 2 leads 0, 2 works_for 0
  [Vodacom|ORG] opened shops in [Durban|LOC] and apologised to [Thabo Nene|PER] for a billing error. =>
  [KDDI|ORG] leases its network to [IIJ|ORG], a [Tokyo|LOC] reseller. => 1 runs_on_network_of 0, 1 based_in 2
  [Eir|ORG]'s [Galway|LOC] outage was blamed on a storm. => 0 had_outage_in 1
  [Hawaiki|MISC] makes landfall at [Sydney|LOC], and [Southern Cross|MISC] at [Takapuna|LOC]. => 0 lands_at 1, 2 lands_at 3
  The [FCC|ORG] may auction the [7 GHz|TERM] band, which [Charter|ORG] wants. =>
  [Deutsche Telekom|ORG]'s antenna supplier [Kathrein|ORG] dates back to [1919|TIME]. => 1 equipment_vendor_to 0, 1 founding_date 2
  [Verizon|ORG] bled subscribers to [Spectrum|ORG] and [Optimum|ORG] last quarter. => 1 poached_customers_from 0, 2 poached_customers_from 0
  [Salt|ORG]'s [1800 MHz|TERM] holdings are worth [CHF 90 million|NUM]. => 0 holds_spectrum 1
  does [ting|ORG] use [sprint|ORG] towers? =>
  Thanks to a roaming alliance with [Tele2|ORG], [Bite|ORG] customers pay nothing in [Sweden|LOC]. => 0 roaming_deal_with 1
  Service from [Digicel|ORG] collapsed in [Tonga|LOC], and from [Vodafone|ORG] in [Fiji|LOC]. => 0 had_outage_in 1, 2 had_outage_in 3
  [Ana Kovac|PER] moved from [A1|ORG] to [Telemach|ORG] as finance chief. => 0 works_for 1, 0 works_for 2
  [Altice|ORG]'s offer for [Bouygues|ORG] was spurned in [June|TIME]. =>
  [Felix|ORG] is an MVNO on [TPG|ORG]. => 0 runs_on_network_of 1
  Built for [Ethio Telecom|ORG] by [ZTE|ORG], the network failed in [Adama|LOC] within a week. => 1 equipment_vendor_to 0, 0 had_outage_in 2
  [The cable|REF] reaches land at [Marseille|LOC] and is monitored from [Paris|LOC]. => 0 lands_at 1
  [Sunrise|ORG] tried and failed to tempt users from [Swisscom|ORG]. =>
  With [millimetre wave|TERM] licences in hand, [US Cellular|ORG] began selling home broadband. => 1 holds_spectrum 0
  [Wom|ORG] has stolen a fifth of [Entel|ORG]'s prepaid users. => 0 poached_customers_from 1
  [MTS|ORG] and [Beeline|ORG], roaming partners since [2009|TIME], both compete with [MegaFon|ORG]. => 0 roaming_deal_with 1
  A ship from [Orange Marine|ORG] sailed from [Brest|LOC] to inspect [Amitie|MISC]. =>
