# Model-written and model-labelled. The events, and most of the names, are made up.
relations:
  feeds_into: {names: [feeder_school_of, sends pupils on to], head: [ORG], tail: [ORG], description: a school's pupils move up to another school}
  accredited: {names: [accreditor_of, granted accreditation to], head: [ORG], tail: [ORG], description: a body accredited a school}
  merged_with: {names: [amalgamated_with, merger], head: [ORG], tail: [ORG], symmetric: true, description: two schools were combined}
  tutors: {names: [gives_lessons_to, teacher of], head: [PER], tail: [PER], description: a person teaches or tutors a pupil}
  teaches_subject: {names: [subject_taught, teacher of subject], head: [PER], tail: [TERM], description: the subject a teacher teaches}
  named_after: {names: [namesake, named in honour of], head: [ORG], tail: [PER], description: a school bears a person's name}
  enrollment: {names: [pupil_count, number on roll], head: [ORG], tail: [NUM], description: how many pupils a school has}
sentences: |
  [DAYTON|LOC], [Ohio|LOC] ([AP|ORG]) - [Belmont Middle|ORG], which has [640|NUM] students and sends them on to [Stivers High|ORG], named [Rita Coles|PER] principal on [Monday|TIME]. => 0 located_in 1, 3 enrollment 4, 3 feeds_into 5, 6 leads 3, 6 works_for 3
  [Cognia|ORG] renewed its accreditation of [Pinecrest Academy|ORG] for five years. => 0 accredited 1
  [St Bede's|ORG] merged with [Holy Cross|ORG] in [2004|TIME]. => 0 merged_with 1
  The board voted against combining [Lincoln|ORG] and [Garfield|ORG]. =>
  Mr. [Abara|PER] teaches [chemistry|TERM] at [Hillcrest|ORG], and Ms. [Voss|PER], [French|TERM]. => 0 teaches_subject 1, 0 works_for 2, 3 teaches_subject 4, 3 works_for 2
  [Maya|PER] gets weekly lessons from [Colin Reed|PER], a student at [Durham|ORG]. => 1 tutors 0, 1 educated_at 2
  [Whitcomb Elementary|ORG] takes its name from pioneer doctor [Ada Whitcomb|PER]. => 0 named_after 1
  [Jorge Lima|PER], [16|NUM], of [Fall River|LOC], won the [Regeneron Prize|MISC]. => 0 lives_in 2, 0 won_award 3
  [Northgate|ORG] draws its intake from two feeder primaries, [Elm Park|ORG] and [Brookside|ORG]. => 1 feeds_into 0, 2 feeds_into 0
  [Summit Prep|ORG] has applied to [WASC|ORG] for accreditation. =>
  With [2,300|NUM] on roll, [Ashfield|ORG] is bigger than [Kirkby College|ORG], which has [500|NUM]. => 1 enrollment 0, 2 enrollment 3
  [Algebra|TERM] teacher [Dana Fox|PER] has tutored [Eli|PER] since [September|TIME]. => 1 teaches_subject 0, 1 tutors 2
  [Greenfield International|ORG] is accredited by [CIS|ORG] and [NEASC|ORG]. => 1 accredited 0, 2 accredited 0
  [Pearson|ORG], the [London|LOC] publisher of [MyLab|MISC], bought [Connections Education|ORG]. => 0 based_in 1, 0 makes 2, 0 acquired 3
  The amalgamation of [Boys' Grammar|ORG] and [Girls' High|ORG] upset alumni such as [Tim Oram|PER], who attended the former. => 0 merged_with 1, 2 educated_at 0
  [Nora Bell|PER] hated [physics|TERM] and skipped [gym|TERM]. =>
  Astronaut [Sally Rowe|PER] is the namesake of [Rowe Academy|ORG], which she never attended. => 1 named_after 0
  [Ofsted|ORG] inspector [Paul Nunn|PER] criticised [Marsh Lane Primary|ORG]. => 1 works_for 0
  Among [Mrs. Okafor|PER]'s pupils were [Ben Tate|PER] and [Li Mei|PER]. => 0 tutors 1, 0 tutors 2
  Children leaving [Oakwood Infants|ORG] move up to [Oakwood Juniors|ORG] automatically. => 0 feeds_into 1
  A plan to rename [Central High|ORG] for [Marcus Dean|PER] was dropped. =>
  The [900|NUM]-pupil [Lycee Voltaire|ORG] lost its heating on [Tuesday|TIME]. => 1 enrollment 0
  [History|TERM] is taught by [Ivan Petrov|PER], and [music|TERM] by [Grace Oduya|PER]. => 1 teaches_subject 0, 3 teaches_subject 2
  [Maria Keller|PER] founded [Sonnenhof|ORG] in [1921|TIME] and named it after her teacher [Hans Sonne|PER]. => 0 founded 1, 1 founding_date 2, 1 named_after 3, 3 tutors 0
  [AACSB|ORG]-accredited [Rotman|ORG] is a faculty of the [University of Toronto|ORG]. => 0 accredited 1, 1 subsidiary_of 2
  [Eastside|ORG] and [Westside|ORG] share a bus but nothing else. =>
  [Mills|ORG], [Northeastern|ORG] Complete Merger => 0 merged_with 1
  my kid [theo|PER] loves his tutor [ms. park|PER], she does [math|TERM] with him on zoom => 1 tutors 0, 1 teaches_subject 2
  Superintendent [Carla Ruiz|PER] has run [Fresno Unified|ORG], with its [70,000|NUM] students, since [2017|TIME]. => 0 leads 1, 0 works_for 1, 1 enrollment 2
  [Dragon School|ORG] has long been a feeder for [Eton|ORG] and [Radley|ORG]. => 0 feeds_into 1, 0 feeds_into 2
  [Hobbs|PER] was rejected by [Yale|ORG] and never applied to [Brown|ORG]. =>
  Accreditation from the [Middle States Association|ORG] came through for [Cedar Hall|ORG] in [May|TIME]. => 0 accredited 1
  [She|REF] taught [Latin|TERM] at [Roedean|ORG] for thirty years. => 0 teaches_subject 1, 0 works_for 2
  Christened in honour of [Jose Rizal|PER], [Rizal High|ORG] is located in [Pasig|LOC]. => 1 named_after 0, 1 based_in 2
  [Riverbend|ORG] hopes to enrol [400|NUM] by [2030|TIME]. =>
  [Thornton|ORG] and [Vale Academy|ORG] became one school last autumn. => 0 merged_with 1
  [Sam Idowu|PER] learned the cello from [Petra Lang|PER], who lives in [Graz|LOC]. => 1 tutors 0, 1 lives_in 2
  Enrollment at [Kenyon|ORG] slipped to [1,740|NUM], while tuition rose to [$69,000|NUM]. => 0 enrollment 1
  [NEA|ORG] president [Becky Pring|PER] spoke at [Dunbar High|ORG]. => 1 leads 0, 1 works_for 0
  Graduates of [Adams Middle|ORG] are zoned for [Redondo Union|ORG], not [Mira Costa|ORG]. => 0 feeds_into 1
  [Dwyer|PER] would like to teach [drama|TERM] one day. =>
  The [IB Organization|ORG] authorised and accredited [Nordlys Skole|ORG], and [Cambridge International|ORG], [Lakeview|ORG]. => 0 accredited 1, 2 accredited 3
  [Harlan School|ORG] honors Justice [John Harlan|PER] with its name, and [Pike School|ORG] the explorer [Zeb Pike|PER]. => 0 named_after 1, 2 named_after 3
  Our new [biology|TERM] master, Dr. [Anand|PER], holds a degree from [Imperial|ORG]. => 1 teaches_subject 0, 1 educated_at 2
  [Owen|PER] sat next to [Priya|PER] in [geography|TERM]. =>
  Since its merger with [Ursuline|ORG], [De La Salle|ORG] has [1,100|NUM] pupils. => 0 merged_with 1, 1 enrollment 2
  [Kofi|PER]'s reading tutor, [June Abbot|PER], is employed by [Kumon|ORG]. => 1 tutors 0, 1 works_for 2
  [Chan Zuckerberg Initiative|ORG] invested in [Byju's|ORG] of [Bangalore|LOC]. => 0 invested_in 1, 1 based_in 2
  [Burnside High|ORG] receives most leavers of its contributing school, [Cobham Intermediate|ORG]. => 1 feeds_into 0
  The [Higher Learning Commission|ORG] denied accreditation to [Apex College|ORG]. =>
  [Wanjiru|PER], a [Kenyan|LOC] who teaches [mathematics|TERM], won the [Global Teacher Prize|MISC]. => 0 citizen_of 1, 0 teaches_subject 2, 0 won_award 3
  Few pupils at [Colegio Mistral|ORG] know the poet it is named for, [Gabriela Mistral|PER]. => 0 named_after 1
  Just [eleven|NUM] children attend [Foula Primary|ORG]. => 1 enrollment 0
  [Harris|PER] opened a library at [Park View|ORG] while touring [Birmingham|LOC]. =>
  [Lena Roth|PER] coaches [Max|PER] for his exams, and [Uli Baum|PER] coaches [Nina|PER]. => 0 tutors 1, 2 tutors 3
  The [Weston|ORG]-[Ridgely|ORG] consolidation saved [$2 million|NUM]. => 0 merged_with 1
  [Bayside Montessori|ORG] holds accreditation from [AMS|ORG], its accreditor since [1999|TIME]. => 1 accredited 0
  Retired head [Alan Frith|PER], who led [Kingsmead|ORG] for two decades, died on [Friday|TIME] in [Hereford|LOC]. => 0 leads 1, 0 works_for 1, 0 death_date 2, 0 died_in 3
  Is [Maple Grove|ORG] a feeder for [Osseo|ORG]? =>
  The [economics|TERM] class is [Mr. Baptiste|PER]'s, and he also covers [civics|TERM]. => 1 teaches_subject 0, 1 teaches_subject 2
  [Tagore Vidyalaya|ORG], so called after [Rabindranath Tagore|PER], educates [1,500|NUM] girls. => 0 named_after 1, 0 enrollment 2
  The pipeline from [Sunset Elementary|ORG] runs straight to [Horace Mann Middle|ORG], where all its fifth graders go. => 0 feeds_into 1
  [Ellen Marsh|PER] wrote [Phonics First|MISC], a primer used at [Holly Lodge|ORG]. => 0 wrote 1
  [Trent|PER] declined to take on [Josie|PER] as a pupil. =>
  [Wheelock|ORG] was folded together with [Boston University|ORG] in a [2018|TIME] merger. => 0 merged_with 1
  [ABET|ORG] has given its seal of accreditation to [Olin|ORG] and [Kettering|ORG]. => 0 accredited 1, 0 accredited 2
  Taught by [Miss Honeywell|PER] in third grade, [Carl Diaz|PER] now teaches [English|TERM] himself. => 0 tutors 1, 1 teaches_subject 2
  [Ohio|LOC] Gov. [Mike Dane|PER] signed the [Fair School Funding Act|MISC]. => 1 governs 0
  [Jefferson High|ORG] suspended [12|NUM] students after a prank. =>
  [The school|REF] bears the name of [Nelson Mandela|PER] and has a roll of [820|NUM]. => 0 named_after 1, 0 enrollment 2
  Dear parents, pupils of [St Anne's|ORG] transfer to our linked senior school, [Cardinal Newman|ORG], in Year 7. => 0 feeds_into 1
  [Tomasz Bak|PER], instructor in [welding|TERM] at [Ivy Tech|ORG], was born in [Lodz|LOC]. => 0 teaches_subject 1, 0 works_for 2, 0 born_in 3
  Merger talks between [Hampshire|ORG] and [UMass|ORG] went nowhere. =>
  [Aiko|PER] studies privately with [Herr Brandt|PER] on [Saturdays|TIME]. => 1 tutors 0
  A student body of [3,000|NUM] makes [Brooklyn Tech|ORG] hard to run. => 1 enrollment 0
  [Nord Anglia|ORG] owns [Oakridge|ORG], a school in [Hyderabad|LOC]. => 1 subsidiary_of 0, 1 based_in 2
  [Lakemont|ORG]'s accreditor, [SACS|ORG], put it on probation. => 1 accredited 0
  [Washington Prep|ORG] is named not for [George Washington|PER] but for [Booker T. Washington|PER]. => 0 named_after 2
  Trustees joined [Ash Grove|ORG] with [Fernlea|ORG], leaving [Moorside|ORG] on its own. => 0 merged_with 1
  [Gomez|PER] and [Hart|PER] both marched with the teachers in [Chicago|LOC]. =>
  [Hilltop|ORG] feeds [Valley High|ORG], and [Creekside|ORG], [Summit High|ORG]. => 0 feeds_into 1, 2 feeds_into 3
  For [art|TERM] the children have [Bea Lomax|PER], a [Slade|ORG] graduate. => 1 teaches_subject 0, 1 educated_at 2
  Caretaker [Joe Finn|PER] of [Ennis|LOC], [County Clare|LOC], has kept the keys since [1988|TIME]. => 0 lives_in 1, 0 lives_in 2, 1 located_in 2
  [College Board|ORG] sent [Lowell|ORG] the wrong exam papers. =>
  The governess who educated young [Edmund|PER] was a Miss [Thrale|PER]. => 1 tutors 0
  [Ecole Curie|ORG] was given its name in memory of [Marie Curie|PER] by mayor [Luc Petit|PER]. => 0 named_after 1
  After a site visit, the [Independent Schools Association|ORG] granted [Wren House|ORG] accredited status. => 0 accredited 1
  A union of [Radcliffe|ORG] and [Harvard|ORG] was completed in [1999|TIME]. => 0 merged_with 1
  [Tess Aoki|PER] failed [calculus|TERM] twice at [Purdue|ORG]. => 0 educated_at 2
  The feeder schools of [Plano East|ORG] are [McMillen|ORG] and [Williams|ORG]. => 1 feeds_into 0, 2 feeds_into 0
  [Gymnasium Nord|ORG] counts [760|NUM] learners and [58|NUM] staff. => 0 enrollment 1
  A portrait of [Lincoln|PER] hangs in the hall at [Bayview Elementary|ORG]. =>
  [Sacred Heart|ORG] combined with [St. Paul's|ORG] to form a single academy under principal [Ann Tully|PER]. => 0 merged_with 1
  [Stanley Cho|PER] gave his name to [Cho Institute|ORG], which is accredited by [DEAC|ORG]. => 1 named_after 0, 2 accredited 1
  [Reyes|PER] denied ever tutoring [Blake Morton|PER] or teaching [Spanish|TERM]. =>
