# sig: head kind, tail kind (names.yaml) and flags: a can be planned or refused; s symmetric; 1 one tail;
#   u one head; t, p, m take a time, a place, a price without stating another relation; x never chained.
# verbs: the head is the subject; ~ marks a state, + allows the passive. near: close, but not the relation.
# role: what the head is to the tail; tail_role: the reverse. event: "H's <event> T". both: "H and T <both>".
# free: whole clauses, separated by semicolons. inverse: "id = names". kin: not safe as negatives.
acquired:
  sig: company company atm
  names: acquired, bought, took over
  means: bought the company named by the tail
  verbs: +acquire, +buy, +take over, +purchase, +snap up, +buy out, complete the purchase of
  inverse: acquired_by = acquired by, bought by, was sold to
  role: the buyer of, the new owner of
  event: acquisition of, takeover of, purchase of
  near: bid for, make an offer for, buy equipment like that of, look at the books of
  kin: P749 P127 P1830 invested_in merged_with
  free: $T was sold to $H; $T agreed a sale to $H, and the deal closed $at; $H paid $money for $T
invested_in:
  sig: company company at
  names: invested in, backed, investor in
  means: put money into the tail
  verbs: invest in, +back, +fund, take a stake in, put money into, invest $money in
  inverse: funded_by = funded by, raised money from, has investor
  role: an investor in, a backer of, a shareholder in
  event: investment in, stake in
  near: hear a pitch from, pass on
  kin: P127 P1830 P1951 lent_to
  free: $T raised $money from $H; $T closed a funding round led by $H
sued:
  sig: company company at
  names: sued, filed a lawsuit against, took legal action against
  means: brought a lawsuit against the tail
  verbs: +sue, file a lawsuit against, take legal action against, bring a claim against, +countersue
  inverse: sued_by = sued by, faces lawsuit from
  event: lawsuit against, legal action against
  near: threaten to sue, send a warning letter to
  kin: accused person_sued
  free: $H took $T to court; $T faces a lawsuit from $H
supplies:
  sig: company company a
  names: supplies, supplier of, sells to
  means: supplies goods to the tail
  verbs: ~+supply, ~sell components to, ~provide parts to, ~deliver raw materials to
  inverse: customer_of = customer of, buys from, supplied by
  role: a supplier to, a vendor to
  tail_role: a customer of, a client of
  kin: partnered licensed_to
  free: $T buys its parts from $H; $T sources materials from $H
partnered:
  sig: company company ats
  names: partnered with, partner of, teamed up with
  means: works in partnership with the tail
  verbs: partner with, team up with, form an alliance with, collaborate with, set up a joint venture with
  role: a partner of
  event: partnership with, alliance with
  both: teamed up, formed a partnership, joined forces
  kin: P1327 P2652
competes_with:
  sig: company company s
  names: competes with, rival of, competitor
  means: competes with the tail
  verbs: ~compete with, ~compete against, ~vie for customers with, ~battle for market share with
  role: a rival of, a competitor of
  event: rivalry with
  both: are rivals, compete for the same customers, are direct competitors
licensed_to:
  sig: company company atm
  names: licensed to, granted a licence to
  means: licensed technology to the tail
  verbs: license its technology to, grant a licence to, license patents to
  event: grant of a licence to
  free: $T licensed the technology from $H; $T obtained a license from $H
fined:
  sig: agency company at
  names: fined, imposed a fine on, penalised
  means: imposed a fine on the tail
  verbs: +fine, impose a fine on, +penalise, levy a penalty of $money on
  inverse: fined_by = fined by, penalised by
  event: fine against
  near: warn, write to
  kin: investigated accused
  free: $H fined $T $money; $T was ordered by $H to pay a fine of $money
investigated:
  sig: agency company at
  names: investigated, is probing, opened an inquiry into
  means: investigated the tail
  verbs: +investigate, +probe, open an inquiry into, launch an investigation into
  event: investigation of, probe into
  kin: audited
  free: $T is under investigation by $H
merged_with:
  sig: company company ats
  names: merged with, combined with
  means: merged with the tail
  verbs: merge with, combine with, complete a merger with
  event: merger with
  both: merged, completed their merger
  near: hold merger talks with
  kin: P156 P155 P1366 P1365
P749:
  sig: company company 1
  names: subsidiary of, owned by, parent company
  means: is a subsidiary of the tail
  verbs: ~be owned by, ~be controlled by, ~operate as a subsidiary of
  inverse: P355 = owns, has subsidiary, parent company of
  role: a subsidiary of
  tail_role: the parent company of, the owner of
  kin: P127 P1830 P361 P527 invested_in
  free: $T owns $H; $T controls $H; $T-owned $H cut prices
spun_off:
  sig: company company atu
  names: spun off, divested, demerged
  means: spun off the tail
  verbs: +spin off, +divest, +hive off, +carve out
  event: spin-off of, divestment of
  tail_role: a spin-off of
  kin: P749 P127 P112
lent_to:
  sig: company company at
  names: lent to, creditor of, gave a loan to
  means: lent money to the tail
  verbs: lend money to, lend $money to, extend credit to, grant a loan to
  inverse: borrowed_from = borrowed from, owes money to
  role: a creditor of, a lender to
  event: loan to
  free: $T borrowed $money from $H; $T took out a loan from $H
audited:
  sig: company company at
  names: audited, auditor of
  means: audited the tail
  verbs: +audit, check the accounts of, sign off the accounts of
  role: the auditor of
  event: audit of
  kin: advised_firm supplies
sponsors:
  sig: company org at
  names: sponsors, sponsor of
  means: sponsors the tail
  verbs: +sponsor, become a sponsor of, pay to sponsor
  role: a sponsor of
  event: sponsorship of
  kin: P859 partnered invested_in
accused:
  sig: company company at
  names: accused, made allegations against
  means: accused the tail of wrongdoing
  verbs: +accuse, +blame, level accusations at, make allegations against
  event: accusations against
  free: $H accused $T of (fraud|price fixing|copying designs)
outbid:
  sig: company company at
  names: outbid, beat in an auction
  means: bid more than the tail
  verbs: +outbid, top the offer of, bid more than
  kin: competes_with
  free: $T lost the auction to $H
advised_firm:
  sig: company company at
  names: advised, adviser to, consulted for
  means: advised the tail
  verbs: +advise, act as adviser to, give legal advice to
  role: an adviser to
  kin: supplies
  free: $T took advice from $H
downgraded:
  sig: company company at
  names: downgraded, cut the rating of
  means: lowered its rating of the tail
  verbs: +downgrade, cut its rating on, lower the credit rating of
  event: downgrade of
  near: upgrade, affirm its rating on
insures:
  sig: company company a
  names: insures, insurer of
  means: insures the tail
  verbs: ~+insure, ~provide insurance to, ~underwrite the risks of
  role: the insurer of
  kin: supplies
outsourced_to:
  sig: company company at
  names: outsourced to, awarded a contract to, contracted
  means: gave contract work to the tail
  verbs: outsource work to, award a contract to, subcontract production to
  tail_role: a contractor for
  kin: supplies partnered advised_firm
  free: $T won a contract from $H
cut_ties:
  sig: company company at
  names: cut ties with, dropped, stopped working with
  means: ended its dealings with the tail
  verbs: cut ties with, +drop, sever relations with, end its contract with
  event: break with
  near: renegotiate prices with
  kin: partnered supplies outsourced_to
settled_with:
  sig: company company atms
  names: settled with, reached a settlement with
  means: settled a dispute with the tail
  verbs: settle with, reach a settlement with, settle a dispute with
  event: settlement with
  both: settled their dispute, reached a settlement
  kin: sued accused
hacked:
  sig: org company at
  names: hacked, breached the systems of
  means: broke into the computers of the tail
  verbs: +hack, breach the network of, break into the servers of
  event: cyberattack on
mentored:
  sig: person person at
  names: mentored, mentor of, coached
  means: was a mentor to the tail
  verbs: +mentor, +coach, serve as a mentor to, +groom
  role: the mentor of
  tail_role: a protégé of
  kin: P1066 P802 P286 P184
P1066:
  sig: person person at
  names: student of, studied under, taught by
  means: was a student of the tail
  verbs: study under, train under, take lessons from, be taught by
  inverse: P802 = taught, teacher of
  role: a pupil of, a student of
  tail_role: the teacher of
  near: study alongside
  kin: P184 P737
  free: $T taught $H; $T tutored $H for $span
interviewed:
  sig: person person atp
  names: interviewed, questioned
  means: interviewed the tail
  verbs: +interview, +question, conduct an interview with, +grill
  inverse: interviewed_by = interviewed by, gave an interview to
  event: interview of
  kin: met
  free: $T gave an interview to $H
defeated:
  sig: person person atp
  names: defeated, beat, won against
  means: defeated the tail
  verbs: +defeat, +beat, triumph over, win against, +edge out
  inverse: lost_to = lost to, defeated by
  event: victory over, win over
  near: draw with, challenge
  kin: met
  free: $T lost to $H; $T conceded defeat to $H
hired:
  sig: person person at
  names: hired, recruited
  means: hired the tail
  verbs: +hire, +recruit, +take on, give a job to
  event: hiring of, recruitment of
  near: shortlist
  kin: reports_to
  free: $H hired $T as an assistant
fired:
  sig: person person at
  names: fired, dismissed, sacked
  means: dismissed the tail
  verbs: +fire, +sack, +dismiss, +oust
  event: dismissal of, firing of
  kin: reports_to hired
criticised:
  sig: person person at
  names: criticised, attacked in words, critic of
  means: criticised the tail
  verbs: +criticise, +criticize, +denounce, +condemn, lash out at, +rebuke
  role: a critic of
  event: criticism of
  free: $T drew criticism from $H; $T came under fire from $H
praised:
  sig: person person at
  names: praised, commended
  means: praised the tail
  verbs: +praise, +commend, pay tribute to, +applaud
  event: praise of, tribute to
  kin: endorsed
  free: $T won praise from $H
met:
  sig: person person atps
  names: met, met with, held talks with
  means: met the tail
  verbs: meet, meet with, hold talks with, sit down with
  event: meeting with
  both: met, held a meeting, met face to face
  near: narrowly miss, send a note to
defended:
  sig: person person at
  names: defended in court, lawyer of, represented
  means: was the lawyer of the tail
  verbs: +represent, act as counsel for, provide legal counsel to
  inverse: has_lawyer = represented by, has lawyer
  role: the lawyer for, an attorney for
  tail_role: a client of
  free: $H defended $T in court
endorsed:
  sig: person person at
  names: endorsed, supported, backed for office
  means: endorsed the tail
  verbs: +endorse, campaign for, declare support for, come out in favour of
  role: a supporter of
  event: endorsement of
reports_to:
  sig: person person a1
  names: reports to, works under, managed by
  means: is a subordinate of the tail
  verbs: ~report to, ~work under, ~answer to, ~be supervised by
  inverse: manages = manages, boss of, supervises
  tail_role: the boss of, the manager of
  role: a subordinate of
  kin: P108
  free: $T supervises $H; $T manages $H
influenced:
  sig: person person -
  names: influenced, inspired
  means: influenced the tail
  verbs: +influence, +inspire, shape the thinking of
  inverse: P737 = influenced by, inspired by
  event: influence on
  kin: mentored P1066
  free: $T drew inspiration from $H
phoned:
  sig: person person at
  names: phoned, called, telephoned
  means: telephoned the tail
  verbs: +phone, +telephone, +ring, place a call to
  event: phone call to
  free: $T got a call from $H
rescued:
  sig: person person atp
  names: rescued, saved
  means: rescued the tail
  verbs: +rescue, +save, come to the rescue of
  role: the rescuer of
  event: rescue of
  kin: met
bribed:
  sig: person person at
  names: bribed, paid a bribe to
  means: bribed the tail
  verbs: +bribe, +pay off, pay kickbacks to
  event: bribery of
  free: $T took a bribe of $money from $H
uncle_of:
  sig: person person -
  names: uncle of, aunt of
  means: is an uncle or aunt of the tail
  verbs: ~be an uncle to, ~be aunt to
  inverse: nephew_of = nephew of, niece of, has uncle
  role: the uncle of, an aunt of, a great-uncle of
  tail_role: the nephew of, a niece of
  kin: P1038
grandparent_of:
  sig: person person -
  names: grandparent of, grandfather of, has grandchild
  means: is a grandparent of the tail
  verbs: ~be a grandparent of
  inverse: grandchild_of = grandchild of, grandson of, has grandparent
  role: the grandfather of, the grandmother of
  tail_role: the grandson of, a granddaughter of, a grandchild of
  kin: P1038 ancestor_of
godparent_of:
  sig: person person -
  names: godparent of, godfather of, has godchild
  means: is a godparent of the tail
  verbs: stand as godparent to
  inverse: godchild_of = godchild of, has godparent
  role: the godfather of, the godmother of
  tail_role: the godson of, a goddaughter of
  kin: P1038 guardian_of
guardian_of:
  sig: person person -
  names: guardian of, has ward
  means: is the legal guardian of the tail
  verbs: ~have custody of, act as guardian to
  inverse: ward_of = ward of, has guardian, in the care of
  role: the guardian of, the legal guardian of
  tail_role: the ward of
  kin: godparent_of
ancestor_of:
  sig: person person -
  names: ancestor of, has descendant
  means: is a distant ancestor of the tail
  verbs: ~be a direct ancestor of
  inverse: descends_from = descendant of, descends from
  role: an ancestor of, a forebear of
  tail_role: a descendant of
  kin: P1038 P22
cousin_of:
  sig: person person s
  names: cousin, cousin of
  means: is a cousin of the tail
  verbs: ~be a cousin of
  role: a cousin of, the first cousin of
  tail_role: the cousin of
  kin: P1038
P3373:
  sig: person person s
  names: sibling, brother or sister of
  means: is a brother or sister of the tail
  verbs: ~be a sibling of
  role: the brother of, a sister of, the younger brother of, the elder sister of
  tail_role: the sister of, a brother of
  kin: P1038
friend_of:
  sig: person person s
  names: friend of, friends with
  means: is a friend of the tail
  verbs: ~be friends with, befriend
  role: a friend of, a close friend of
  tail_role: an old friend of
  kin: met collaborated
heir_of:
  sig: person person -
  names: heir of, inherited from
  means: inherited property from the tail
  verbs: inherit from, inherit a fortune from
  inverse: left_estate_to = left an estate to, benefactor of
  role: the heir of, a beneficiary of
  tail_role: the benefactor of
  kin: P1038 P22
doctor_of:
  sig: person person -
  names: doctor of, treats patient
  means: is the doctor of the tail
  verbs: +treat, +operate on, +examine
  inverse: patient_of = patient of, has doctor, treated by
  role: the doctor of, the physician of, the surgeon of
  tail_role: a patient of
landlord_of:
  sig: person person -
  names: landlord of, has tenant
  means: lets a home to the tail
  verbs: let a flat to, rent a room to
  inverse: tenant_of = tenant of, rents from
  role: the landlord of, the landlady of
  tail_role: a tenant of, the lodger of
assistant_of:
  sig: person person -
  names: assistant of, aide to
  means: works as an assistant of the tail
  verbs: +assist, work as an aide to
  inverse: has_assistant = has assistant, assisted by
  role: the assistant of, an aide to, the secretary of, the bodyguard of
  tail_role: the employer of
  kin: reports_to hired P108
collaborated:
  sig: person person ats
  names: collaborated with, worked with, co-author of
  means: worked together with the tail
  verbs: collaborate with, work with, write a paper with
  role: a collaborator of
  event: collaboration with
  both: worked together, collaborated
  kin: P1327 met
founded:
  sig: person company a
  names: founded, founder of, started
  means: founded the tail
  verbs: +found, +establish, +set up, +co-found, +start
  inverse: P112 = founded by, founder, established by
  role: the founder of, a co-founder of
  event: founding of
  near: write a history of
  kin: P108 P169 P127
  free: $T is the brainchild of $H
P108:
  sig: person company at
  names: works for, employed by, employee of
  means: works or worked for the tail
  verbs: ~work for, work at, ~be employed by, take a job at, join the staff of, work as an engineer at
  inverse: employs = employs, has employee
  role: an employee of, an engineer at, an analyst at, a spokesperson for, an accountant at
  event: job at, career at
  near: apply to, turn down a job at, write a report on
  kin: P463 P1416 P937 P54
  free: $T employs $H; $T hired $H; $H of $T declined to comment; $H spent $span working at $T
leads:
  sig: person company a1u
  names: leads, chief executive of, runs
  means: is the chief executive of the tail
  verbs: ~+lead, ~+run, ~+head, become chief executive of, take the helm at
  inverse: P169 = chief executive, CEO, led by
  role: the chief executive of, the CEO of, the chief of, the boss of
  kin: P108 P488 P1037 P3320
  free: $T named $H as its chief executive
left:
  sig: person company at
  names: left, resigned from, quit
  means: left a job at the tail
  verbs: leave, resign from, quit, step down from, retire from
  event: resignation from, departure from
  kin: P108 leads
P69:
  sig: person university at
  names: studied at, educated at, alumnus of
  means: was educated at the tail
  verbs: study at, graduate from, attend, earn a degree from, be educated at
  role: a graduate of, a student at
  event: studies at
  near: apply to, be rejected by, walk past
teaches_at:
  sig: person university at
  names: teaches at, professor at
  means: teaches at the tail
  verbs: ~teach at, lecture at, hold a professorship at
  role: a professor at, a lecturer at
  kin: P108 P1416
donated_to:
  sig: person org at
  names: donated to, gave money to, donor of
  means: donated to the tail
  verbs: donate to, give $money to, make a gift to, bequeath a fortune to
  role: a donor to, a benefactor of
  event: donation to, gift to
  free: $T received a donation from $H
person_sued:
  sig: person company at
  names: sued, brought a case against
  means: brought a lawsuit against the tail
  verbs: +sue, file suit against, bring a case against
  event: lawsuit against
  near: complain about
holds_shares:
  sig: person company a
  names: owns shares in, shareholder of, holds a stake in
  means: holds shares in the tail
  verbs: ~own shares in, ~hold a stake in, buy shares in, ~own $percent of
  role: a shareholder in
  event: stake in
  kin: P127 P1830 invested_in
banned:
  sig: agency person at
  names: banned, suspended, barred
  means: banned the tail
  verbs: +ban, +suspend, +bar, impose a ban on
  event: ban on, suspension of
  near: clear, warn
P19:
  sig: person place 1
  names: born in, place of birth, birthplace
  means: was born in the tail
  verbs: be born in, be born in a village clinic in, come into the world in
  role: a native of
  tail_role: the birthplace of
  event: birth in
  kin: P27 P551
  free: $T-born $H declined to comment; $H [born in $T] is a writer
P20:
  sig: person place 1
  names: died in, place of death
  means: died in the tail
  verbs: die in, pass away in, die at a hospital in, die peacefully in
  event: death in
  near: fall ill in, nearly die in
  kin: P551 visited P119
P551:
  sig: person place a1
  names: lives in, resident of, residence
  means: lives or lived in the tail
  verbs: ~live in, ~reside in, settle in, move to, make a home in
  role: a resident of
  tail_role: the home of
  near: dream of, write about
  kin: P937 P27 visited
visited:
  sig: person place at
  names: visited, travelled to, made a trip to
  means: visited the tail
  verbs: +visit, travel to, +tour, fly to, arrive in
  role: a visitor to
  event: visit to, trip to
  near: cancel a trip to, read about
governs:
  sig: person place a1u
  names: governs, mayor of, leader of
  means: governs the tail
  verbs: ~+govern, +rule, serve as mayor of, become governor of
  inverse: P6 = head of government, governed by
  role: the mayor of, the governor of
  near: run unsuccessfully for mayor of
  kin: P35 P551 P27 P39 P1001 P937
arrested_in:
  sig: person place t1
  names: arrested in, detained in
  means: was arrested in the tail
  verbs: be arrested in, be detained in, be taken into custody in
  event: arrest in
  kin: visited
  free: police in $T arrested $H
fled:
  sig: person place at
  names: fled, escaped from, emigrated from
  means: fled from the tail
  verbs: flee, escape from, emigrate from
  event: escape from, flight from
  kin: P551 P27 visited
P27:
  sig: person country a
  names: citizen of, nationality, country of citizenship
  means: is a citizen of the tail
  verbs: ~hold citizenship of, become a citizen of, ~carry a passport from
  role: a citizen of, a national of
  kin: P17
P159:
  sig: company place a1
  names: headquartered in, based in, head office
  means: has its headquarters in the tail
  verbs: ~be headquartered in, ~be based in, ~have its head office in, move its headquarters to
  kin: P131 P17 P276 P740 opened_in
  free: $T-based $H reported a loss; $T is home to the headquarters of $H
P740:
  sig: company place 1
  names: founded in, place of formation, started in
  means: was founded in the place named by the tail
  verbs: be founded in, be established in, start out in, be formed in
  event: founding in
  kin: P131 P17 P495 opened_in
exports_to:
  sig: company country a
  names: exports to, ships to, sells in
  means: exports to the tail
  verbs: ~export to, ~ship goods to, ~sell its products in
  role: an exporter to
  event: exports to
  near: ~import from
  kin: opened_in
withdrew_from:
  sig: company country at
  names: withdrew from, pulled out of, exited
  means: withdrew from the tail
  verbs: withdraw from, pull out of, exit, close its operations in
  event: withdrawal from, exit from
  kin: opened_in exports_to
opened_in:
  sig: company place at
  names: opened a site in, expanded to, has a branch in
  means: opened a site in the tail
  verbs: open a factory in, expand into, open a branch in, build a plant in
  event: expansion into
  kin: P131 P17 P276
P131:
  sig: city region 1x
  names: located in, lies in, in the region
  means: is located in the tail
  verbs: ~be located in, ~lie in, ~be situated in
  role: a town in, a village in
  near: ~lie far from
  kin: P17 P150 P361 P527 P276 P706 P36
  free: The road ends at $H, $T
P36:
  sig: country city 1ux
  names: capital, has capital, capital city
  means: has the tail as its capital
  verbs: ~have its capital at, ~have its seat of government in, move its capital to
  inverse: P1376 = capital of, is the capital of
  tail_role: the capital of
  kin: P17 P131 P150
P47:
  sig: country country sx
  names: borders, shares a border with, neighbour of
  means: borders the tail
  verbs: ~+border, ~share a border with, ~adjoin
  role: a neighbour of
  event: border with
  both: share a border, are neighbours
  near: ~lie far from
twinned_with:
  sig: city city asx
  names: twinned with, twin town of
  means: is twinned with the tail
  verbs: ~be twinned with, sign a twinning agreement with
  role: a twin town of
  both: are twin towns
  kin: P190
sanctioned:
  sig: country country at
  names: sanctioned, imposed sanctions on
  means: imposed sanctions on the tail
  verbs: +sanction, impose sanctions on, place an embargo on
  event: sanctions against, embargo on
invaded:
  sig: country country at
  names: invaded, attacked, occupied
  means: invaded the tail
  verbs: +invade, +attack, +occupy, launch an offensive against
  event: invasion of, attack on
  near: threaten
  kin: P607
aided:
  sig: country country at
  names: gave aid to, sent aid to
  means: gave aid to the tail
  verbs: send aid to, give $money in aid to, provide relief supplies to
  event: aid to
  free: $T received aid from $H
wrote:
  sig: person work a
  names: wrote, author of
  means: wrote the tail
  verbs: +write, +author, +pen
  inverse: P50 = written by, author
  role: the author of
  near: read, quote from
  kin: P800 P170 P58 P86 P676
  free: $T is a novel by $H; $H's novel $T sold well
directed:
  sig: person work a
  names: directed, director of
  means: directed the tail
  verbs: +direct, +co-direct, serve as director on
  inverse: P57 = directed by, director
  role: the director of
  near: watch, audition for
  kin: P800 P170
  free: $T is a film by $H
performed:
  sig: person work a
  names: performed, sang, recorded
  means: performed the tail
  verbs: +perform, +sing, +record
  inverse: P175 = performed by, performer, sung by
  role: the singer of
  event: recording of, performance of
  near: listen to
  kin: P800 P161
translated:
  sig: person work a
  names: translated, translator of
  means: translated the tail
  verbs: +translate, produce a translation of
  role: the translator of
  event: translation of
  kin: P655
reviewed:
  sig: person work at
  names: reviewed, wrote a review of
  means: reviewed the tail
  verbs: +review, write a review of, +critique
  event: review of
makes:
  sig: company product a
  names: makes, manufactures, maker of
  means: manufactures the tail
  verbs: ~+make, ~+manufacture, +build, ~+produce
  inverse: P176 = made by, manufacturer
  role: the maker of, the manufacturer of
  near: test, order
  kin: P1056 developed
developed:
  sig: company software a
  names: developed, developer of, created
  means: developed the tail
  verbs: +develop, +create, +design, +program
  inverse: P178 = developed by, developer
  role: the developer of
  event: development of
  kin: P1056 P170 P123
recalled:
  sig: company product at
  names: recalled, withdrew from sale
  means: recalled the tail
  verbs: +recall, issue a recall for, halt sales of
  event: recall of
  kin: makes P1056
uses:
  sig: company software a
  names: uses, runs, adopted
  means: uses the tail
  verbs: ~+use, +adopt, +deploy, switch to
  role: a user of
  event: adoption of
  near: evaluate
  kin: P2283
P166:
  sig: person award t
  names: won, award received, was awarded
  means: received the award named by the tail
  verbs: +win, +receive, be awarded, be honoured with
  role: a winner of, a recipient of
  near: miss out on, hand out
  kin: P1411 P1346
  free: $T went to $H
P569:
  sig: person when 1
  names: born on, date of birth
  means: was born on the date named by the tail
  verbs: be born, come into the world
  event: birth
  near: be baptised
  free: $H [born $T] is a painter
P570:
  sig: person when 1
  names: died on, date of death
  means: died on the date named by the tail
  verbs: die, pass away, die of heart failure
  event: death
  near: fall ill, retire
P571:
  sig: company when 1
  names: founded on, inception, year founded
  means: was founded on the date named by the tail
  verbs: be founded, be established, be incorporated, be set up
  event: founding
  near: be renamed, be restructured
  kin: P580
P577:
  sig: work when 1
  names: published on, publication date, released in
  means: was published on the date named by the tail
  verbs: be published, be released, come out, first appear
  event: release, publication
  near: be banned
  kin: P571 P580
went_bankrupt:
  sig: company when 1
  names: went bankrupt in, date of bankruptcy
  means: went bankrupt on the date named by the tail
  verbs: go bankrupt, file for bankruptcy, become insolvent
  event: bankruptcy
  kin: P576 P582
revenue:
  sig: company money t1
  names: revenue, had sales of, turnover
  means: had the tail as revenue
  verbs: report revenue of, post sales of, generate turnover of
  event: revenue of
  near: post a loss of, carry debts of
  kin: P2139
valued_at:
  sig: company money t1
  names: valued at, worth, valuation
  means: is valued at the tail
  verbs: be valued at, ~be worth, reach a valuation of
  event: valuation of
  near: spend, set aside
laid_off:
  sig: company number at1
  names: laid off, number of jobs cut
  means: cut the number of jobs named by the tail
  verbs: make job cuts totalling, lay off staff numbering
  near: take on new staff numbering
  free: $H laid off $T workers; $H cut $T jobs; $T employees were made redundant by $H
works_as:
  sig: person job a
  names: works as, occupation, job title
  means: has the occupation named by the tail
  verbs: ~work as, ~earn a living as, be employed as
  event: career as
  kin: P106 P39
  free: $H is $T; $H, $T, declined to comment
treats:
  sig: drug disease -
  names: treats, used for, therapy for
  means: treats the tail
  verbs: ~+treat, ~+relieve, ~be effective against, ~be prescribed for, +cure
  inverse: treated_with = treated with, responds to
  role: a treatment for, a therapy for
  near: ~have no effect on
  kin: P2175 P2176 prevents
side_effect:
  sig: drug disease -
  names: causes, has side effect, induces
  means: causes the tail
  verbs: ~+cause, ~+induce, ~+trigger, ~lead to
  inverse: side_effect_of = side effect of, caused by
  role: a cause of
  tail_role: a side effect of
  kin: P1542 P828 leads_to
  free: $H-induced $T was seen in $number patients
prevents:
  sig: drug disease -
  names: prevents, protects against
  means: prevents the tail
  verbs: ~+prevent, ~protect against, ~lower the risk of, ~ward off
  event: prevention of
inhibits:
  sig: drug protein -
  names: inhibits, blocks, inhibitor of
  means: inhibits the tail
  verbs: ~+inhibit, ~+block, ~+suppress, ~reduce the activity of
  role: an inhibitor of, an antagonist of
  event: inhibition of
  kin: P129
activates:
  sig: drug protein -
  names: activates, stimulates, agonist of
  means: activates the tail
  verbs: ~+activate, ~+stimulate, ~increase the activity of
  role: an activator of, an agonist of
  event: activation of
  kin: P129
interacts_with:
  sig: drug drug s
  names: interacts with, drug interaction
  means: interacts with the tail
  verbs: ~interact with, ~have a known interaction with
  event: interaction with
  both: interact, interact strongly
  near: ~cost more than
  kin: P769
regulates:
  sig: protein protein -
  names: regulates, controls the expression of
  means: regulates the tail
  verbs: ~+regulate, ~+modulate, ~control the expression of
  role: a regulator of
  event: regulation of
leads_to:
  sig: disease disease -
  names: leads to, causes, results in
  means: causes the tail
  verbs: ~lead to, ~+cause, ~result in, ~give rise to
  role: a cause of
  tail_role: a complication of
  near: ~resemble
  kin: P1542 P828 P780
  free: $T results from $H
depends_on:
  sig: software software -
  names: depends on, requires, built on
  means: depends on the tail
  verbs: ~depend on, ~+require, ~rely on, ~be built on
  tail_role: a dependency of, a prerequisite for
  event: dependence on
  near: ~be faster than
  kin: P1547 P2283 P144 P306 P400 uses
conflicts_with:
  sig: software software s
  names: conflicts with, incompatible with
  means: is incompatible with the tail
  verbs: ~conflict with, ~be incompatible with, ~clash with
  event: incompatibility with
  both: are incompatible, conflict with each other
corrodes:
  sig: chemical material -
  names: corrodes, damages, degrades
  means: damages the tail
  verbs: ~+corrode, ~+degrade, ~+damage, ~eat away at
  event: corrosion of
  near: ~be harmless to
made_of:
  sig: product material -
  names: made of, material, built from
  means: is made of the tail
  verbs: ~be made of, ~be built from, ~be fashioned from
  kin: P186 P527
