# kinds: "as" lists patterns, separated by semicolons; "real" is the share drawn from the caller's names.
# In a pattern, $x is a part, (a|b) a choice, # a digit, ~ joins two parts and ¤ is a dollar sign.
# What comes before ^ stays outside the mention.
kinds:
  person: {type: PER, real: 0.5, as: "$first $last; $first $last; $first $last; $last; (Dr. |Professor |||)^$first $last; $title ^($first |)$last; $first $coined; $first (|||A. |J. |M. )$last(|||||-$last)"}
  company: {type: ORG, real: 0.35, as: "$coined; $coined; $coined $firm; $last $firm; $word $firm; $word $firm (Inc.|Ltd|AG|Corp.|plc|SA); $last & $last; $cap$cap$cap"}
  org: {type: ORG, real: 0.6, as: "the ^$last (Foundation|Institute|Trust); the ^$word (Society|Collective|Network); $coined"}
  agency: {type: ORG, real: 0.25, as: "the ^(Federal|National|State) (Trade|Energy|Banking|Aviation|Data) (Commission|Authority|Agency|Board); the ^$cap$cap(A|C); the ^Office of (Fair Markets|Consumer Affairs|Standards)"}
  university: {type: ORG, as: "the ^University of $town; $last (College|University|Academy); $town (State University|Polytechnic|Law School)"}
  place: {type: LOC, real: 0.55, as: "$town; $town; $town; $nation; $nation; $short"}
  city: {type: LOC, real: 0.3, as: "$town"}
  region: {type: LOC, real: 0.4, as: "$coined (County|Province|District); $last County; $nation; $short"}
  country: {type: LOC, real: 0.2, as: "$nation"}
  nationality: {type: LOC, as: "(French|Kenyan|Brazilian|Japanese|German|Canadian|Polish|Mexican|Turkish|Dutch|Nigerian|Korean|Swedish|British|Chilean)"}
  work: {type: MISC, real: 0.4, as: "The $word $thing; $thing of the $word $thing; $word $thing; A $thing for $first"}
  product: {type: MISC, real: 0.15, as: "the ^$coined (##0|X#|Pro|Mini); the ^$word $cap#; $coined"}
  software: {type: MISC, real: 0.1, as: "$coined; $coined(DB|OS|JS| Studio| Cloud); $word(Kit|Flow|Base) (#.#|Server)"}
  award: {type: MISC, as: "the ^$last (Prize|Medal|Award); the ^$word $thing Award"}
  occasion: {type: MISC, as: "the ^$word (Summit|Forum|Expo|Festival)"}
  year: {type: TIME, as: "$yr"}
  early: {type: TIME, as: "(189|190|191|192)#"}
  late: {type: TIME, as: "19(6|7|8|9)#"}
  day: {type: TIME, as: "(Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday)"}
  when: {type: TIME, as: "in ^$yr; in ^$month $yr; on ^$dom $month $yr; on ^$month $dom, $yr"}
  span: {type: TIME, as: "(two|three|five|six|ten|12|18) (years|months)"}
  money: {type: NUM, as: "(¤|¤|€|£)$digit(|#|##|.#)( million| billion|m|bn); $digit# million (euros|dollars|yen); ¤$digit#,000"}
  number: {type: NUM, as: "$digit#; $digit#0; $digit,#00"}
  percent: {type: NUM, as: "$digit(|#|.#)(%| percent)"}
  job: {type: NOUN, as: "a ^(nurse|lawyer|pilot|chemist|teacher|translator|plumber|journalist|data analyst|surgeon|chef|carpenter); an ^(architect|engineer|editor|economist|actor|electrician)"}
  drug: {type: NOUN, as: "$med; $stem(a|o|i)(tinib|mab|pril|statin|zole|mycin|olol|vir|parin|xetine)"}
  disease: {type: NOUN, as: "$illness; $illness; (chronic|acute|severe) $illness; (neph|hepat|derm|arth|myel|card|neur)(itis|opathy|osis)"}
  protein: {type: NOUN, as: "$cap$cap$cap$digit; $cap$cap-$digit; (thrombin|renin|telomerase|aromatase|lipase|tyrosine kinase|caspase|cyclooxygenase|amylase|calcineurin)"}
  chemical: {type: NOUN, as: "(sulfuric acid|salt water|chlorine|ammonia|acetone|ozone|bleach|brine|steam|nitric acid|ethanol|caustic soda)"}
  material: {type: NOUN, as: "(steel|copper|aluminium|rubber|nylon|concrete|titanium|oak|carbon fibre|brass|glass|zinc|polyethylene|cast iron)"}
parts:
  first: >-
    Amara, Wei, Priya, Mateo, Ingrid, Yusuf, Keiko, Olga, Kwame, Lucía, Dmitri, Fatima, Liam, Noor, Sven, Chloé,
    Ravi, Hana, Tariq, Elena, Joon, Marta, Emeka, Sofia, Henrik, Mei, Omar, Grace, Pavel, Leila, Diego, Aiko, James,
    Sarah, Michael, Karen, David, Linda, Peter, Susan, Thabo, Nia, Arjun, Zeynep, Bogdan, Isabel, Minh, Rachel, João
  last: >-
    Okafor, Zhang, Patel, García, Lindqvist, Demir, Tanaka, Petrov, Mensah, Rossi, Haddad, O'Brien, Kowalski, Nguyen,
    Kim, Schneider, Dubois, Novak, Iyer, Costa, Jansen, Mbeki, Hussain, Walker, Bennett, Foster, Hughes, Carter,
    Morales, Sato, Virtanen, Horvat, Papadakis, Cohen, Adeyemi, Castillo, Brandt, van Dijk, Sharma, McAllister,
    Whitfield, Yilmaz, Chen, Moreau, Eriksen, Baker, Price, Stone, Al-Farsi, Nakamura, $onset~son, $onset~ski, $onset~ini
  onset: >-
    Al, Bren, Cor, Dal, El, Fen, Gal, Hel, Ist, Jor, Kel, Lum, Mar, Nov, Or, Pel, Quin, Ros, Sol, Tal, Ul, Ver, Wex,
    Zen, Ax, Bel, Cal, Dyn, Tor, Vant, Syn, Kir, Ard, Mont, Hal, Rav
  coined: $onset(a|i|o|e|ar|en)(tra|via|nix|tek|lon|dex|ra|ris|gen|co|na|max|dia|sys)
  stem: bel, cor, dal, fen, lor, mer, nav, pex, ril, sot, tav, vel, zan, cet, dox, lum
  word: >-
    Silver, Blue, Golden, Iron, Summit, Harbor, Crimson, Quiet, Apex, Cedar, Polar, Bright, Hollow, Granite, Atlas,
    Pioneer, Amber, Distant, Meridian, Falcon, Last, Crescent, Wild, Evergreen, Pacific, Orchid
  thing: Garden, River, Mirror, Winter, Promise, Road, Lantern, Song, Shadow, House, Letter, Storm, Door, Island
  firm: >-
    Systems, Holdings, Group, Capital, Energy, Labs, Motors, Foods, Bank, Logistics, Pharma, Media, Airlines, Steel,
    Partners, Technologies, Telecom, Mining, Robotics, Retail
  cap: A, B, C, D, E, F, G, H, K, L, M, N, P, R, S, T, V, X
  town: >-
    Lyon, Osaka, Nairobi, Denver, Kraków, Mumbai, Lima, Toronto, Hamburg, Cairo, Seoul, Perth, Austin, Turin, Lagos,
    São Paulo, Glasgow, Hanoi, Geneva, Chicago, London, New York, Madrid, Shenzhen, Dublin, Cape Town, Vienna,
    $onset(ton|ville|burg|ford|stad|field|mouth), $onset(a|o|e)(grad|pur|bury|heim|na), (Port|San|New) $onset(ia|o|a)
  nation: >-
    France, Kenya, Brazil, Japan, Germany, Canada, Poland, Mexico, Turkey, India, Nigeria, Vietnam, Sweden, Chile,
    Egypt, Australia, Spain, Peru, Ghana, Indonesia, Italy, China, Russia, Morocco, Finland, Thailand, Argentina,
    the ^United States, the ^Netherlands, South Korea, the ^Philippines, $onset(avia|istan|onia|land)
  title: Mr., Mrs., Ms., Sen., Rep., Gov., Gen., Capt., Sgt., Judge, President, Prime Minister, Mayor, Bishop, Coach
  short: >-
    $cap.$cap., U.K., U.S., Ala., Ariz., Ark., Calif., Colo., Conn., Fla., Ga., Ill., Ind., Kan., Ky., Md., Mass., Mich.,
    Minn., Mont., Neb., Nev., Okla., Ore., Pa., Tenn., Va., Vt., Wash., Wis., Wyo., Ont., Que., NSW, Qld
  yr: 19##, 19(8|9)#, 20(0|1)#, 202(0|1|2|3|4)
  month: January, February, March, April, May, June, July, August, September, October, November, December
  dom: $digit, 1#, 2(0|1|2|3|4|5|6|7|8)
  digit: 1, 2, 3, 4, 5, 6, 7, 8, 9
  med: aspirin, metformin, ibuprofen, warfarin, lithium, penicillin, prednisone, morphine, tamoxifen, caffeine, heparin
  illness: >-
    asthma, migraine, hypertension, diabetes, anaemia, nausea, insomnia, malaria, liver damage, kidney failure,
    depression, eczema, pneumonia, gout, epilepsy, arthritis, dizziness, lung cancer, psoriasis, bleeding
