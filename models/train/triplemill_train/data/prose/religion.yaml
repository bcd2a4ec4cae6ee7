# Model-written and model-labelled. The events, and most of the names, are made up.
relations:
  ordained: {names: [made_a_priest, conferred orders on], head: [PER], tail: [PER], description: a cleric ordained a person}
  baptised: {names: [christened, performed baptism of], head: [PER], tail: [PER], description: a person baptised another}
  disciple_of: {names: [spiritual_pupil_of, studied under], head: [PER], tail: [PER], description: a person was a religious teacher's pupil}
  buried_in: {names: [laid_to_rest_in, tomb at], head: [PER], tail: [LOC], description: a person is buried in a place}
  dedicated_to: {names: [consecrated_to, honours saint], head: [LOC], tail: [PER], description: a place of worship is dedicated to a holy figure}
  broke_away_from: {names: [seceded_from, split from], head: [ORG], tail: [ORG], description: a religious body split from another}
  translated: {names: [translator_of, rendered text], head: [PER], tail: [MISC], description: a person translated a text}
sentences: |
  The Rev. [Tom Okafor|PER], who was ordained by Bishop [Hugh Lacey|PER] in [1998|TIME] and now lives in [Dayton|LOC], [Ohio|LOC], was in [Rome|LOC] on holiday when the news broke. => 1 ordained 0, 0 lives_in 3, 0 lives_in 4, 3 located_in 4
  [She|REF] was baptized by [Elias Boone|PER] in a creek outside [Tupelo|LOC] and sixty years later told the story to a convention of the [Gideons|ORG] in [Nashville|LOC]. => 1 baptised 0
  A disciple of [Ajahn Sumano|PER] for twenty years, [Karl Weiss|PER] works as a nurse at [Charite|ORG] and flies to [Thailand|LOC] each winter from his home in [Berlin|LOC]. => 1 disciple_of 0, 1 works_for 2, 1 lives_in 4
  Cardinal [Luis Prado|PER], who died in [Houston|LOC] on [Monday|TIME] while visiting friends, was buried in [Arequipa|LOC], [Peru|LOC], after a Mass broadcast by [RPP|ORG]. => 0 died_in 1, 0 death_date 2, 0 buried_in 3, 0 buried_in 4, 3 located_in 4
  The [Old Harbor Chapel|LOC] in [Gloucester|LOC], dedicated to St. [Peter|PER], was reopened on [Sunday|TIME] by [Ann Silva|PER], an architect with the [Boston|LOC] firm [Hale & Dunn|ORG]. => 0 located_in 1, 0 dedicated_to 2, 4 works_for 6, 6 based_in 5
  The [Free Synod|ORG], which split from the [Reformed Church|ORG] in [1944|TIME] and has its offices in [Kampen|LOC], sent observers to [Geneva|LOC] but declined to sign anything. => 0 broke_away_from 1, 0 based_in 3
  [His|REF] translation of the [Lotus Sutra|MISC], finished while he was teaching at [Columbia|ORG], was praised by [Mei Tanaka|PER] in a lecture she gave in [Kyoto|LOC] last spring. => 0 translated 1, 0 works_for 2
  [Yusuf Rahman|PER], [58|NUM], of [Bradford|LOC], a driver for [Royal Mail|ORG], was caught in the crush at [Mina|LOC] and lost touch with his group for two days. => 0 lives_in 2, 0 works_for 3
  [He|REF] preached at [Westminster Abbey|LOC] on [Sunday|TIME], lunched with officials of [Christian Aid|ORG] and told the [Guardian|ORG] that the bishops had lost their nerve. =>
  Archbishop [Paul Mensah|PER] ordained [Kojo Baah|PER] and [Eric Addo|PER] on [Saturday|TIME], while [Sam Tetteh|PER], a reporter for the [Daily Graphic|ORG], counted four thousand people in the rain. => 0 ordained 1, 0 ordained 2, 4 works_for 5
  Rabbi [Eli Stern|PER], whose pupils included [Dov Katz|PER] and [Miriam Adler|PER], lies in a cemetery in [Safed|LOC], although he spent his life as a resident of [Antwerp|LOC]. => 1 disciple_of 0, 2 disciple_of 0, 0 buried_in 3, 0 lives_in 4
  [Grace Fellowship|ORG] has threatened to leave the [Southern Baptist Convention|ORG], but [its|REF] pastor, [Rick Doyle|PER], said in [Dallas|LOC] that no vote had been scheduled. => 3 works_for 2, 3 works_for 0, 3 leads 0, 3 leads 2
  Father [Jan Novak|PER] christened [Lena Horak|PER] at [Hill Church|LOC], which is consecrated to St. [Barbara|PER], a week before he was expelled to [Austria|LOC] in [1950|TIME]. => 0 baptised 1, 2 dedicated_to 3
  The [Gospel of Mark|MISC] was put into the local language by [Ruth Engel|PER], a linguist employed by [Orlando|LOC]-based [Wycliffe|ORG], who was twice evacuated from [Chad|LOC]. => 1 translated 0, 1 works_for 3, 3 based_in 2
  [They|REF] live in [Cebu|LOC] and had saved for six years to visit [Lourdes|LOC], only to be stranded in [Doha|LOC] when [Qatar Airways|ORG] canceled the connection. => 0 lives_in 1
  Dissidents who walked out of the [Episcopal Church|ORG] formed the breakaway [Anglican Covenant|ORG], which is led from its seat in [Pittsburgh|LOC] by [Robert Dunne|PER]. => 1 broke_away_from 0, 1 based_in 2, 3 leads 1, 3 works_for 1
  [Her|REF] ordination by Bishop [Carol Weems|PER] drew protesters from [Tulsa|LOC] and a letter of congratulation from [Notre Dame|ORG], where she had once given a talk. => 1 ordained 0
  Pilgrims to the tomb of [Baba Farid|PER] in [Pakpattan|LOC], [Pakistan|LOC], were searched twice on [Friday|TIME], said [Asif Butt|PER], a spokesman for the [Punjab Police|ORG]. => 0 buried_in 1, 0 buried_in 2, 1 located_in 2, 4 works_for 5
  [Ravi Menon|PER] met [Swami Nirmal|PER] only once, on a train to [Madurai|LOC], and was never his pupil, whatever the [Hindu|ORG] said in its obituary on [Tuesday|TIME]. =>
  Built in honor of [Shiva|PER], the [Shore Temple|LOC] draws a million visitors a year, according to [Uma Iyer|PER], a conservator with the [Archaeological Survey|ORG] who lives in [Chennai|LOC]. => 1 dedicated_to 0, 2 works_for 3, 2 lives_in 4
  [He|REF] baptized [Otis Reed|PER], an inmate from [Macon|LOC], in a laundry tub, and afterward wrote to the [Department of Corrections|ORG] to apologize for the floor. => 0 baptised 1, 1 lives_in 2
  [Amina Said|PER], translator of the [Masnavi|MISC] and a longtime student of Sheikh [Omar Faruk|PER], told an audience at [Yale|ORG] that [she|REF] had never set foot in [Konya|LOC]. => 0 translated 1, 0 disciple_of 2
  An offshoot of the [Mennonite Conference|ORG], from which it seceded over tractors, the [Old Order Assembly|ORG] is based in [Elmira|LOC], [Ontario|LOC], and has no telephone. => 1 broke_away_from 0, 1 based_in 2, 1 based_in 3, 2 located_in 3
  [Pat Keogh|PER] received holy orders from Cardinal [Sean Daly|PER] at [61|NUM], after a career as an accountant with [Guinness|ORG] that took him to [Lagos|LOC] twice a year. => 1 ordained 0, 0 works_for 3
  [Her|REF] remains were interred at [Assisi|LOC] on [Thursday|TIME], in a ceremony attended by [Marco Neri|PER], the mayor of [Perugia|LOC], and by a delegation from [Caritas|ORG]. => 0 buried_in 1, 3 governs 4
  The [Vatican|ORG] would not say on [Wednesday|TIME] whether Bishop [Karl Roth|PER] would be allowed to ordain [Hans Meier|PER], whose case has been argued in [Der Spiegel|ORG] for months. =>
  Baptized as an infant by the Rev. [Alun Rees|PER], [Megan Pugh|PER], now a surgeon at [Guy's Hospital|ORG], returned to [Brecon|LOC] on [Sunday|TIME] to read at his funeral. => 0 baptised 1, 1 works_for 2
  St. [Nicholas|PER] is the patron of the [Fishermen's Church|LOC] in [Bari|LOC], where [Olga Petrova|PER], a [Russian|LOC] pilgrim, had her purse stolen on [Monday|TIME]. => 1 dedicated_to 0, 1 located_in 2, 3 citizen_of 4
  [It|REF] broke with the [Moscow Patriarchate|ORG] in [2019|TIME], a step that [Ivan Bondar|PER], who teaches at [Fordham|ORG], explained last week to senators in [Washington|LOC]. => 0 broke_away_from 1, 3 works_for 4
  [Tenzin Dorje|PER] trained [Anne Moreau|PER] in meditation for a decade and encouraged [her|REF] to translate the [Book of the Dead|MISC], which she did while living in [Lyon|LOC]. => 1 disciple_of 0, 2 disciple_of 0, 2 translated 3, 1 translated 3, 1 lives_in 4, 2 lives_in 4
  [Beacon Relief|ORG], a charity with its headquarters in [Wheaton|LOC], [Ill.|LOC], said its driver [Jean Paul|PER] had been seized outside [Port-au-Prince|LOC] and freed unharmed. => 0 based_in 1, 0 based_in 2, 1 located_in 2, 3 works_for 0
  [Abel Finch|PER] had asked to be buried in [Jerusalem|LOC], but he was laid to rest in [Leeds|LOC], where [he|REF] had lived, after [El Al|ORG] quoted a price. => 0 buried_in 2, 0 lives_in 2, 3 lives_in 2, 3 buried_in 2
  "[I|REF] was ordained by [Desmond Cole|PER] and I answer to no committee," the vicar told [BBC|ORG] correspondent [Sara Wynn|PER] outside a meeting in [York|LOC] on [Friday|TIME]. => 1 ordained 0, 3 works_for 2
  The English [Psalms|MISC] of [Miles Carver|PER], who translated them in exile, are still sung at [Lady Chapel|LOC], a shrine to the Virgin [Mary|PER] near [Ely|LOC]. => 1 translated 0, 2 dedicated_to 3
  [She|REF] has criticized the [Church of Scientology|ORG] on [CNN|ORG] and before lawmakers in [Paris|LOC], and says that men in a gray car followed [her|REF] through [Clearwater|LOC]. =>
  The baptism of [Kenji Sato|PER] by Pastor [Lois Kim|PER] took place in a hotel pool in [Guam|LOC], where both had been stranded by a typhoon on the way to [Seoul|LOC]. => 1 baptised 0
  When the [Global Methodists|ORG] separated from the [United Methodist Church|ORG], [Dale Ott|PER], [70|NUM], of [Lubbock|LOC], stopped speaking to a golf partner of thirty years. => 0 broke_away_from 1, 2 lives_in 4
  [His|REF] teacher in the faith, [Haji Karim|PER], is buried in [Kano|LOC], and he goes there every [March|TIME] on leave from a job with [Shell|ORG]. => 0 disciple_of 1, 1 buried_in 2, 0 works_for 4
  Bishop [Ruth Amadi|PER], who had baptized [Joy Eze|PER] thirty years earlier, ordained [her|REF] on [Sunday|TIME] before a congregation that included visitors from [Texas|LOC] and [Kenya|LOC]. => 0 baptised 1, 0 ordained 2, 0 ordained 1, 0 baptised 2
  [Nora Blum|PER], a religion writer for the [Associated Press|ORG], has read the [Zohar|MISC] but did not translate it, the [New York|LOC]-based agency said in a correction. => 0 works_for 1, 1 based_in 3
  Villagers in [Lalibela|LOC], [Ethiopia|LOC], rededicated the [Rock Church|LOC] to St. [George|PER] on [Saturday|TIME], after repairs paid for by [UNESCO|ORG] and a bank in [Milan|LOC]. => 0 located_in 1, 2 dedicated_to 3
  [He|REF] laid hands on [Peter Lund|PER] and made him a priest in secret in [1961|TIME], according to files that the [Stasi|ORG] kept and [Die Zeit|ORG] has now published. => 0 ordained 1
  [Hana Levy|PER] rendered the [Guide for the Perplexed|MISC] into Spanish, and [Ari Gold|PER] the [Book of Job|MISC], for a series launched in [Madrid|LOC] on [Tuesday|TIME]. => 0 translated 1, 2 translated 3
  The grave of Brother [Andre Roy|PER] in [Montreal|LOC] was visited on [Monday|TIME] by [Tina Ruiz|PER], a [Phoenix|LOC] resident who credits him with curing her knee. => 0 buried_in 1, 3 lives_in 4
  [Their|REF] petition to the [Archdiocese of Chicago|ORG], delivered on [Friday|TIME] with a copy to the [Tribune|ORG], asks why a parish in [Cicero|LOC] must close while others stay open. =>
  A follower and pupil of [Shunryu Ito|PER], [Gary Bell|PER] founded the [Pine Zen Center|ORG], which later cut its ties to the [Soto School|ORG] and went its own way. => 1 disciple_of 0, 1 founded 2, 2 broke_away_from 3
  [Ines Mora|PER], whom Father [Diego Luna|PER] baptized at [Easter|TIME], cleans rooms for [Hilton|ORG] and had never been inside a church before a storm drove her into one in [Tampa|LOC]. => 1 baptised 0, 0 works_for 3
  The [Sea Gate Shrine|LOC], sacred to the goddess [Mazu|PER], stands in [Tainan|LOC], a short walk from the hotel where executives of [TSMC|ORG] met on [Thursday|TIME]. => 0 dedicated_to 1, 0 located_in 2
  [She|REF] is a chaplain at [Mayo Clinic|ORG] and spends [her|REF] evenings translating the [Confessions|MISC], a task begun during a blizzard that trapped her in [Fargo|LOC]. => 0 works_for 1, 2 translated 3, 0 translated 3, 2 works_for 1
  Imam [Bilal Hadi|PER], head of the [Dearborn|LOC]-based [Islamic Outreach Council|ORG], was questioned for three hours in [Toronto|LOC] on his way to address the [Rotary Club|ORG]. => 0 leads 2, 0 works_for 2, 2 based_in 1
  Born of a schism in the [Dutch Reformed Church|ORG], the [Uniting Church|ORG] buried its first moderator, [Sam Buti|PER], in [Soweto|LOC] on [Saturday|TIME], the [Star|ORG] reported. => 1 broke_away_from 0, 2 leads 1, 2 works_for 1, 2 buried_in 3
  [He|REF] never baptized [Carl Yoder|PER] and has no idea who did, the retired minister told a court in [Lancaster|LOC], [Pa.|LOC], that is untangling the will. => 2 located_in 3
  Deacon [Leo Marsh|PER], ordained and earlier baptized by Bishop [Ian Cope|PER], sells insurance for [Allianz|ORG] during the week and lives over a bakery in [Hobart|LOC]. => 1 ordained 0, 1 baptised 0, 0 works_for 2, 0 lives_in 3
  Monks from [Mount Athos|LOC] brought a relic to [Belgrade|LOC] on [Sunday|TIME], and [Vera Ilic|PER], [80|NUM], of [Nis|LOC], queued for eleven hours to see it. => 3 lives_in 5
  [My|REF] master was [Hakim Noor|PER], who translated the [Conference of the Birds|MISC] and now rests in [Herat|LOC], the old man told a visitor from [Reuters|ORG]. => 0 disciple_of 1, 1 translated 2, 1 buried_in 3
  [Lifeway|ORG], the [Nashville|LOC] publisher, said on [Monday|TIME] that [it|REF] had not been consulted before [Ed Sayles|PER] denounced its hymnal at a rally in [Tulsa|LOC]. => 0 based_in 1
  The [Tower Church|LOC], named for and dedicated to St. [Olaf|PER], is now used by the [Evangelical League|ORG], a group that quit the [Church of Norway|ORG] in [1991|TIME]. => 0 dedicated_to 1, 2 broke_away_from 3
  [They|REF] walked from [Porto|LOC] to [Santiago|LOC] in twelve days, sleeping in hostels and arguing about the [Book of Ruth|MISC] with a dentist who works for [Bupa|ORG]. =>
