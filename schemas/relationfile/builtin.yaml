# From triplemill's built-in pack. Each relation reads "head relation tail": <h> marks the head and <t> the tail.
# The sentences only show how a fact is worded: most are made up, also where they use a real name.
version: 1
relations:

  born_in:
    description: a person was born in a place
    head: [PER]
    tail: [LOC]
    caution: 1.4
    examples:
      - <h>Helena Marsh</h> was born in <t>Bristol</t>, the daughter of a shipping clerk.
      - Born in <t>Accra</t> in 1964, <h>Kwame Boateng</h> moved to Toronto as a teenager.
      - <h>She</h> was born on 9 June 1938 in <t>Dayton</t>, Ohio, and grew up on a farm.
      - <h>Matteo Ferrante</h> (born 2 March 1987 in <t>Bari</t>) is an Italian rower.
      - The <t>Glasgow</t>-born designer <h>Isla Munro</h> will open the show on Friday.
      - <h>Gerald Pruitt</h>, a native of <t>Louisiana</t>, said he had never seen the river so high.
      - <t>Tartu</t> is the birthplace of the poet <h>Liina Kask</h>.
      - Paul Danner was born in Graz, and his wife <h>Renate</h> in <t>Linz</t>.
    counterexamples:
      - <h>Owen Tilley</h> was born in Cardiff and died in <t>Madrid</t>.
      - Nadia Karim was born in <t>Tunis</t>, and <h>Felix Brandt</h> in Bremen.
      - <h>Lucia Ortega</h> was not born in <t>Seville</t>, as is often claimed.
      - <h>He</h> grew up in <t>Denver</t> and went to school there.
      - <h>Ivor Nash</h> was born in Derby and works in <t>Leeds</t>.
      - They leave a son, <h>Paul Rennie</h> of <t>Akron</t>.
      - <h>Rosa Klee</h> died in <t>Basel</t> in her 80th year.

  birth_date:
    description: a person was born on a date or in a year
    head: [PER]
    tail: [TIME]
    caution: 1.4
    examples:
      - <h>Arthur Pell</h> (<t>14 May 1902</t> – 3 January 1981) was an English botanist.
      - <h>Yuna Seo</h> (born <t>August 21, 1994</t>) is a South Korean archer.
      - <h>Dolores Quintero</h> was born on <t>7 October 1951</t> in Valparaíso.
      - Born in <t>1929</t> to a family of weavers, <h>Ismail Demir</h> left school at twelve.
      - <h>He</h> was born in Duluth on <t>February 2, 1946</t>, the youngest of five.
      - The bridge was designed by <h>Casper Lund</h> (<t>1841</t>–1907).
      - <h>Mrs. Whitlock</h>, who was born in <t>April 1925</t>, still walks to the market.
    counterexamples:
      - <h>Edith Crane</h> (6 July 1888 – <t>19 November 1960</t>) was an American sculptor.
      - The altar is by <h>Jonas Riedel</h> (1702–<t>1769</t>).
      - Their son Hugo was born in <t>1990</t>, while <h>Carla Benn</h> was still a student.
      - Born in Lyon, <h>Denis Faure</h> joined the navy in <t>1954</t>.
      - Born in Cork, <h>Sean Dunne</h> emigrated to Australia in <t>1949</t>.
      - <h>Vera Lisle</h>, <t>67</t>, is a retired nurse.

  died_in:
    description: a person died in a place
    head: [PER]
    tail: [LOC]
    caution: 1.4
    examples:
      - <h>Viktor Halasz</h> died in <t>Vienna</t> after a short illness.
      - <h>Ruth Ellery</h>, a pioneer of children's television, died on Sunday at her home in <t>Santa Fe</t>.
      - <h>He</h> died of pneumonia on 4 March 1919 in <t>Marseille</t>, aged 52.
      - After the death of <h>Bishop Aldous</h> in <t>Rome</t>, the see stood empty for a year.
      - <h>Samuel Okoro</h> passed away peacefully in <t>Houston</t>, surrounded by his family.
      - The photographer <h>Ines Valcourt</h> was killed in a car crash in <t>Morocco</t>.
      - Born in Riga, <h>Anton Berzins</h> spent his last years in <t>Melbourne</t>, where he died.
    counterexamples:
      - <h>Clara Voss</h> was born in <t>Kiel</t> and died in Geneva.
      - <h>Henry Sloane</h> died at sea and is buried in <t>Plymouth</t>.
      - Pedro Lima died in <t>Recife</t>, said his lawyer, <h>Marta Cunha</h>.
      - <h>She</h> nearly died in <t>Nepal</t> when her tent was buried by snow.
      - <h>Kurt Amsel</h> was injured in a fall and taken to a clinic in <t>Bern</t>.
      - <h>Edna Poole</h>, of <t>Salem</t>, died on Friday.

  death_date:
    description: a person died on a date or in a year
    head: [PER]
    tail: [TIME]
    caution: 1.4
    examples:
      - <h>Oskar Lindgren</h> (23 April 1879 – <t>8 December 1944</t>) was a Swedish architect.
      - <h>Beatrice Hale</h> died on <t>March 12, 2019</t>, at the age of 91.
      - <h>She</h> died of cancer in Nairobi in <t>2003</t>.
      - The mural is the last work of <h>Ramón Ibarra</h> (1896–<t>1957</t>).
      - <h>Judge Kerrigan</h> sat on the court until his death in <t>June 1988</t>.
      - On <t>17 September 1916</t>, <h>Lieutenant Ames</h> was killed in action.
      - <h>Farid Mansour</h>, who passed away on <t>5 January</t>, had run the bakery for forty years.
    counterexamples:
      - <h>Agnes Rook</h> (<t>1 February 1911</t> – 30 June 1995) was a Scottish chemist.
      - The organ was built by <h>Pieter Claes</h> (<t>1688</t>–1741).
      - <h>Lionel Dacre</h> retired in <t>1972</t> and died eight years later.
      - When her father died in <t>1936</t>, <h>Mina Roth</h> took over the shop.
      - <h>Cyril Moon</h> has died at the age of <t>88</t>.
      - <h>Ida Frost</h> will be buried on <t>Saturday</t>.

  lives_in:
    description: a person lives or lived in a place
    head: [PER]
    tail: [LOC]
    caution: 1.4
    examples:
      - <h>Priya Nair</h> lives in <t>Edinburgh</t> with her husband and two daughters.
      - <h>Carl Jessup</h>, a resident of <t>Tulsa</t>, said the power had been out for days.
      - In 1998 <h>he</h> settled in <t>Montreal</t>, where he still lives.
      - The <t>Berlin</t>-based writer <h>Noor Haddad</h> is at work on a second novel.
      - <h>Alma Reyes</h>, 54, of <t>Fresno</t>, was among the first to vote.
      - <t>Kyoto</t> has been home to <h>Martin Ashe</h> for thirty years.
      - <h>She</h> was born in Gdańsk but now resides in <t>Chicago</t>.
    counterexamples:
      - <h>Tobias Renner</h> arrived in <t>Cairo</t> on Monday for two days of talks.
      - <h>Leila Amini</h> was born in <t>Shiraz</t> and lives in Stockholm.
      - <h>Greg Tolan</h> hopes to move to <t>Lisbon</t> when he retires.
      - Sara Wick lives in <t>Perth</t> and <h>Colin Frey</h> in Hobart.
      - <h>Marek Sova</h> is in <t>Canada</t> for a funeral.
      - <h>He</h> served in <t>Korea</t> and studied in Paris.
      - <t>PARIS</t> — Lawmakers approved <h>Anne Vidal</h> as head of the agency.
      - <h>Tess</h> wanted to drive on to <t>Verona</t> before dark.
      - <h>Ola Berg</h> leaves a daughter, Kari Berg of <t>Duluth</t>.

  citizen_of:
    description: a person has the nationality of a country
    head: [PER]
    tail: [LOC, MISC]
    caution: 1.4
    examples:
      - <h>Joaquín Salas</h> (born 1975) is a <t>Chilean</t> film editor.
      - <h>Ewa Sobol</h> became a citizen of <t>Canada</t> in 2009.
      - The <t>Kenyan</t> runner <h>Faith Chelimo</h> won by almost a minute.
      - <h>He</h> was an <t>American</t> lawyer and politician.
      - Police said that <h>Marek Dvorak</h>, a <t>Czech</t> national, was released without charge.
      - <h>Sofie Aerts</h> of <t>Belgium</t> finished second in the time trial.
      - <h>She</h> was granted <t>Australian</t> citizenship after six years in the country.
    counterexamples:
      - <h>Neil Garvey</h> is an Irish historian who writes about <t>Russia</t>.
      - <h>Dana Whitt</h> met the <t>French</t> ambassador on Tuesday.
      - <h>Omar Sayed</h> has applied for <t>German</t> citizenship, but has had no answer.
      - <h>Karen Boyle</h> is a novelist from <t>Seattle</t>.
      - Cold Harbour is a <t>Danish</t> film starring <h>Jens Holt</h>.
      - <h>Ralph Denning</h> built up one of <t>Ireland</t>'s biggest dairies.
      - <h>He</h> did his military service in <t>Kenya</t>.
      - Governor <h>Ruth Mayes</h> of <t>Oklahoma</t> agreed.

  educated_at:
    description: a person studied at a school or university
    head: [PER]
    tail: [ORG]
    caution: 1.4
    examples:
      - <h>Miriam Adler</h> studied law at <t>Columbia University</t>.
      - <h>He</h> was educated at <t>Harrow School</t> and then went into the army.
      - A graduate of the <t>University of Lagos</t>, <h>Tunde Afolayan</h> began as a bank teller.
      - <h>Dr. Chen</h> holds a doctorate in physics from <t>Caltech</t>.
      - After attending <t>Lincoln High School</t>, <h>Rosa Medina</h> trained as a nurse.
      - <h>She</h> earned a B.A. from Smith College and an M.B.A. from <t>Duke University</t> in 1996.
      - <t>McGill University</t> alumnus <h>Peter Lavoie</h> has given $2 million for a library.
    counterexamples:
      - <h>Alan Firth</h> is a professor of economics at the <t>University of Warwick</t>.
      - <h>Nina Kovac</h> was offered a place at <t>Yale</t>, but never enrolled.
      - Jon Eklund studied at <t>Uppsala University</t>, and <h>Eva Strand</h> at Lund University.
      - <h>Lars Dahl</h> studied in Oslo under <t>Edvard Munthe</t>.
      - <h>Ann Tully</h> taught for ten years at <t>Kings Road School</t>.

  works_for:
    description: a person works or worked for an organisation
    head: [PER]
    tail: [ORG]
    caution: 1.4
    examples:
      - <h>Daniel Osei</h> works for <t>Harlow Freight</t> as a customs broker.
      - Prices will keep rising, said <h>Megan Cho</h>, an analyst at <t>Redfern Securities</t>.
      - <t>Calder Aerospace</t> spokesman <h>Luis Prado</h> declined to comment.
      - <h>She</h> joined <t>Reuters</t> in 1991 and spent a decade as a correspondent.
      - <h>Stefan Moll</h> was hired by <t>Veltrix</t> to run its legal department.
      - <h>Amina Yusuf</h> is a professor of linguistics at the <t>University of Cape Town</t>.
      - <h>Craig Dunlop</h>, a former engineer with <t>Ardent Motors</t>, testified on Wednesday.
      - <t>Brightwell Bank</t> has employed <h>Teresa Gomes</h> since she left school.
      - Ivan Petrov works at Norcastle Steel, and <h>Julie Marchand</h> at <t>Tessel Software</t>.
    counterexamples:
      - <h>Brian Keogh</h> has never been employed by <t>Halden Mining</t>.
      - <h>Senator Doyle</h> criticised <t>Pinnacle Oil</t> in a speech on Thursday.
      - <h>Grace Lim</h>, an analyst at Corven Research, expects <t>Dalton Retail</t> to cut its forecast.
      - <h>Hassan Noori</h> has applied for a job at <t>Westmark Rail</t>.
      - <h>Nils Roe</h> sells software that is used at <t>Shell</t> and Nestlé.
      - <h>She</h> has a degree from <t>Princeton</t>.
      - <h>Jan Kos</h> joined the <t>Green Party</t> as a student.

  leads:
    description: a person is or was the head of an organisation
    head: [PER]
    tail: [ORG]
    caution: 1.4
    examples:
      - <h>Catherine Boyd</h> is the chief executive of <t>Marlin Energy</t>.
      - <t>Solvane</t> CEO <h>Rajiv Menon</h> told investors that demand was strong.
      - <t>Greyfield Capital</t>, led by <h>Anders Holm</h>, manages $4 billion.
      - <h>He</h> served as president of the <t>National Farmers Union</t> from 1982 to 1990.
      - <t>Trenholm Group</t> has named <h>Olivia Strauss</h> as its chairwoman.
      - We need more time, said <h>Paolo Greco</h>, who heads the <t>Civil Protection Agency</t>.
      - <h>She</h> has run <t>Birchwood Press</t> since her father retired.
      - <t>Labour Party</t> leader <h>Conor Walsh</h> called for an inquiry.
    counterexamples:
      - <h>Derek Shaw</h>, a vice president of sales at <t>Kinross Tools</t>, agreed.
      - <h>Yasmin Farah</h> is seen as a candidate to lead <t>Altair Telecom</t>.
      - <h>Hugh Benson</h>, the chief executive of Tamar Foods, praised <t>Ridley Farms</t>.
      - <h>Elise Kramer</h> is a spokeswoman for the <t>Ministry of Health</t>.
      - <h>Pia Lund</h> is head of research at <t>Norrbank</t>.
      - <h>Abel Roth</h> joined the <t>Farmers Party</t> in 1921.
      - <h>Tim Ode</h> is a former executive of <t>Payline</t>.

  governs:
    description: a person is or was the head of a country, region or city
    head: [PER]
    tail: [LOC]
    caution: 1.4
    examples:
      - <h>Elena Varga</h> was elected mayor of <t>Szeged</t> in 2014.
      - <t>Oregon</t> Governor <h>Dale Whitcomb</h> signed the bill on Monday.
      - <h>He</h> served as Prime Minister of <t>Jamaica</t> for two terms.
      - <h>Idris Kamara</h>, the president of <t>Sierra Leone</t>, opened the summit.
      - <t>Bohemia</t> was then ruled by <h>King Radomir</h>.
      - <t>Peru</t>'s president, <h>Alonso Vidal</h>, has declared an emergency.
    counterexamples:
      - <h>Janet Cobb</h> is running for governor of <t>Nevada</t>.
      - President <h>Emil Sandor</h> will visit <t>Brazil</t> next month.
      - <h>Ravi Kapoor</h> was the ambassador to <t>Egypt</t>.
      - <h>Ellen Pratt</h>, a senator from <t>Maine</t>, voted against it.
      - <h>Selim Aksoy</h> is a citizen of <t>Cyprus</t>.
      - <h>Dale Hurst</h> lost the race for governor of <t>Iowa</t>.

  member_of:
    description: a person, country or organisation belongs to a party, band, society or alliance
    head: [PER, ORG, LOC]
    tail: [ORG]
    caution: 1.4
    examples:
      - <h>Lars Nyberg</h> is a member of the <t>Social Democratic Party</t>.
      - <h>She</h> was elected a fellow of the <t>Royal Society</t> in 1997.
      - <h>Mick Travers</h>, the drummer of <t>Paper Lanterns</t>, wrote most of the songs.
      - <t>Green Party</t> lawmaker <h>Anke Vogt</h> called the plan reckless.
      - <h>Slovenia</h> joined <t>NATO</t> in 2004.
      - <h>Coral Air</h> has belonged to the <t>Pacific Airline Association</t> since its first year.
      - The members of the <t>Harbour Quartet</t> are Lily Fong, <h>Adam Weiss</h> and two brothers from Cork.
    counterexamples:
      - <h>Moldova</h> hopes to join the <t>European Union</t>.
      - <h>Philip Grant</h> accused the <t>Liberal Party</t> of hiding the figures.
      - <h>Wendy Marlow</h> is an accountant at <t>Penrose Insurance</t>.
      - The <h>Teachers Union</h> and the <t>Bar Association</t> both opposed the law.

  plays_for:
    description: an athlete plays or played for a team
    head: [PER]
    tail: [ORG]
    caution: 1.4
    examples:
      - <h>Diego Arce</h> is a footballer who plays as a winger for <t>Real Betis</t>.
      - <t>Celtic</t> striker <h>Callum Baird</h> scored twice after the break.
      - <h>He</h> spent six seasons with the <t>Detroit Tigers</t>, batting .281.
      - <h>Moussa Diop</h> signed for <t>Feyenoord</t> in July and made his debut a week later.
      - <h>She</h> made 140 appearances for <t>Arsenal</t> before retiring.
      - The <t>Boston Bruins</t> were without their captain, <h>Erik Sandberg</h>.
      - <h>Tyrese Mabry</h> had 31 points for the <t>Phoenix Suns</t> in a win over Utah.
    counterexamples:
      - <h>Jorge Pinto</h> scored the only goal against <t>Everton</t>.
      - <t>Juventus</t> are said to be interested in signing <h>Luka Babic</h>.
      - <t>Fulham</t> manager <h>Gordon Pike</h> blamed the referee.
      - <h>Kevin Roche</h> is a programmer who works for <t>Datawell</t>.
      - A goal from <h>Remi Cole</h> gave the hosts a win over <t>Burnley</t>.
      - Hull beat <t>Stoke</t> with a late strike by <h>Joe Amis</h>.

  spouse:
    description: two people are or were married
    head: [PER]
    tail: [PER]
    symmetric: true
    caution: 1.4
    examples:
      - <h>Edmund Carey</h> married <t>Louisa Penn</t> in 1874.
      - <h>She</h> is married to the cellist <t>Andrei Popa</t>.
      - <h>Governor Tate</h> and his wife, <t>Maureen</t>, attended the service.
      - <h>Hana Mori</h>'s husband, <t>Kenji Mori</t>, runs the kitchen.
      - <h>Ingrid Falk</h> and <t>Robert Amsel</t> were married at a registry office in June.
      - <h>Celia Barros</h>, the widow of <t>General Barros</t>, unveiled the plaque.
      - <h>He</h> is survived by his wife of 50 years, <t>Dorothy</t>, and a son, Neil.
    counterexamples:
      - <h>Simon Leigh</h> and <t>Tara Quinn</t> both spoke at the conference.
      - <h>Jack Moran</h> is engaged to <t>Bella Cruz</t>, and they plan to marry next year.
      - <h>Otto Kern</h> married Frieda, the daughter of <t>Wilhelm Baum</t>.
      - <h>Laura Finch</h> and her brother <t>Toby</t> inherited the house.

  child_of:
    description: a person is the son or daughter of another
    head: [PER]
    tail: [PER]
    caution: 1.4
    examples:
      - <h>Thomas Avery</h> was the eldest son of <t>Sir William Avery</t>.
      - <h>She</h> is the daughter of the painter <t>Gustavo Neri</t>.
      - <t>Margaret Dunn</t> left the firm to her son, <h>Patrick</h>.
      - <h>Leo Fischer</h>'s mother, <t>Hilde Fischer</t>, taught him to read music.
      - <h>He</h> was born to Joseph Adeyemi and <t>Comfort Adeyemi</t>, both teachers.
      - <t>Walter Ames</t> was the father of the novelist <h>Judith Ames</h>.
      - <t>She</t> is survived by two daughters, Anne and <h>Caroline</h>.
    counterexamples:
      - <h>George Linton</h> was the father of <t>Mary Linton</t>.
      - <h>Emma Royce</h> is the granddaughter of <t>Albert Royce</t>.
      - Ian was the son of <h>Donald Kerr</h> and <t>Fiona Kerr</t>.
      - <h>Marco Bellini</h> was a pupil of <t>Enzo Sarti</t>.
      - <h>Nora Pym</h> is survived by her sons, <t>Alec Pym</t> and Hugh Pym.
      - <h>Lord Averill</h>'s son <t>Edmund</t> sold the estate.

  sibling:
    description: two people are brothers or sisters
    head: [PER]
    tail: [PER]
    symmetric: true
    caution: 1.4
    examples:
      - <h>Nathan Cole</h> is the younger brother of <t>Abigail Cole</t>.
      - <h>Zofia Lis</h> opened the studio with her sister <t>Marta</t>.
      - The brothers <h>Emilio</h> and <t>Rafael Duarte</t> took over the vineyard.
      - <h>Arjun Rao</h>'s twin, <t>Vikram</t>, is a surgeon.
      - <h>He</h> was succeeded by his elder brother, <t>Prince Casimir</t>.
      - <h>Faye Norris</h>, a sister of the actor <t>Glenn Norris</t>, confirmed the news.
    counterexamples:
      - <h>Victor Hume</h> is a cousin of <t>Alice Hume</t>.
      - <h>Ben Ward</h> and <t>Chloe Ward</t> are not related.
      - <h>Rita Sousa</h> married the brother of <t>Nuno Paiva</t>.
      - <h>Eric Stamm</h> shared an office with his friend <t>Dieter Loos</t>.
      - She outlived her husband, <h>Ray Coombs</h>, and a sister, <t>June Tate</t>.

  won_award:
    description: a person, organisation or work won a prize or honour
    head: [PER, ORG, MISC]
    tail: [MISC]
    caution: 1.4
    examples:
      - <h>Amara Eze</h> won the <t>Booker Prize</t> for her third novel.
      - <h>He</h> was awarded the <t>Victoria Cross</t> in 1917.
      - The <t>Pritzker Prize</t> went to <h>Sven Aalto</h>, a little-known architect.
      - <t>Pulitzer Prize</t> winner <h>Carol Jimenez</h> will give the lecture.
      - <h>The Salt Road</h> received the <t>Golden Lion</t> at the festival.
      - <h>She</h> is a recipient of the <t>National Medal of Science</t>.
      - <h>Velvet Static</h> took home a <t>Grammy Award</t> for their debut album.
    counterexamples:
      - <h>Dominic Shay</h> was nominated for an <t>Academy Award</t>.
      - <h>Petra Novak</h> presented the <t>Turner Prize</t> to the winner.
      - <h>Iris Kwan</h> won a medal for her book <t>Glass Orchard</t>.
      - <h>Hugo Lenz</h> never received the <t>Nobel Prize</t>.
      - <h>Leo Marsh</h> was a finalist for the <t>Pulitzer Prize</t>, but lost.

  founded_by:
    description: an organisation was founded by a person or another organisation
    head: [ORG]
    tail: [PER, ORG]
    caution: 1.4
    examples:
      - <h>Ashgrove Mills</h> was founded by <t>Josiah Trent</t> in 1862.
      - <t>Mei Tanaka</t> started <h>Kitefin</h> in her parents' garage.
      - <t>Oliver Brandt</t>, a co-founder of <h>Nimbly</h>, sold his shares last year.
      - <h>Quillon</h> founder <t>Sanjay Iyer</t> said the idea came to him on a train.
      - In 1921 <t>she</t> established the <h>Riverside School of Nursing</h>.
      - <h>Hearthstone Bakery</h>, set up by Lena Ruiz and <t>Max Dorn</t>, now has forty shops.
      - The <h>Clean Rivers Fund</h> was created by the <t>Marlowe Foundation</t>.
    counterexamples:
      - <t>Nora Keane</t> joined <h>Stackline</h> two years after it was founded.
      - <h>Ferrow Glass</h> is run by <t>Adrian Moss</t>.
      - Tim Hale founded <h>Roverly</h>, and <t>Gita Shah</t> founded Pennant Health.
      - <h>Corby Cables</h> was bought by <t>Ludlow Industries</t>.
      - <t>Emil Voss</t>, a nephew of the founder, is president of <h>Voss Werke</h>.

  founding_date:
    description: an organisation was founded on a date or in a year
    head: [ORG]
    tail: [TIME]
    caution: 1.4
    examples:
      - <h>Thornbury Brewing</h> was founded in <t>1887</t>.
      - Established on <t>1 July 1948</t>, the <h>Institute of Marine Research</h> has 300 staff.
      - Lucy Tran started <h>Papercrane</h> in <t>March 2015</t> with two friends.
      - <h>Night Ferry</h> is a rock band formed in Dublin in <t>1993</t>.
      - Since its founding in <t>2006</t>, <h>Voltara Systems</h> has never made a profit.
      - <h>The company</h> was incorporated in <t>1959</t> and went public in 1971.
    counterexamples:
      - <h>Garnet Shipping</h> was founded in 1904 and closed in <t>1968</t>.
      - <h>Lexford</h> opened a second factory in <t>2012</t>.
      - <h>Bramley Stores</h> was sold in <t>1999</t> to a firm founded a year earlier.
      - In <t>2006</t> Hallam bought <h>Tricorn Software</h>.
      - He joined the <h>Workers Party</h> in <t>1932</t>.
      - BOSTON, <t>May 2</t> - <h>Nuvexa Inc.</h> today announced a new product.
      - The <h>Kemble Trust</h> has named a new director, who starts on <t>1 June</t>.

  headquartered_in:
    description: an organisation is based in a place
    head: [ORG]
    tail: [LOC]
    caution: 1.4
    examples:
      - <h>Norvik Marine</h> is headquartered in <t>Bergen</t>.
      - <t>Atlanta</t>-based <h>Crestline Logistics</h> reported a loss for the quarter.
      - <h>Sable Pharma</h>, which is based in <t>Basel</t>, employs 9,000 people.
      - <h>The company</h> moved its head office to <t>Singapore</t> in 2011.
      - <t>Austin</t> is home to the headquarters of <h>Lodestar Games</h>.
      - The <h>Meridian Trust</h> is a charity with its main office in <t>Manchester</t>, England.
      - The contract went to <h>Hollis Engineering</h> of <t>Omaha</t>.
      - Ketter AG is based in Munich and <h>Arlo Textiles</h> in <t>Milan</t>.
    counterexamples:
      - <h>Fenwick Apparel</h> sells most of its clothes in <t>China</t>.
      - <h>Tidewater Labs</h> is considering a move to <t>Dallas</t>.
      - <t>Zagreb</t>-based Adria Foods competes with <h>Monterra</h>.
      - Executives of <h>Bolton Chemical</h> met regulators in <t>Brussels</t> on Friday.
      - <t>MILAN</t>, June 3 - <h>Orsay Group</h> said on Monday that profits had risen.
      - <t>DENVER</t> — Altura today announced funding from <h>Redfern Partners</h>.
      - <h>Kestrel Tools</h> has offices in <t>Dubai</t>, Lima and Seoul.
      - <h>Norvik</h> will build the engine at its factory in <t>Gdynia</t>.
      - We took <h>Aer Lingus</h> from <t>Heathrow</t>.

  acquired:
    description: an organisation bought another
    head: [ORG]
    tail: [ORG]
    caution: 1.4
    examples:
      - <h>Kestrel Foods</h> bought <t>Dunmore Dairies</t> for $240 million.
      - <t>Pixelgate</t> was acquired by <h>Ironbridge Software</h> in 2016.
      - <h>Halcyon Bank</h> has completed its takeover of <t>Severn Savings</t>.
      - <t>Moorland Coaches</t>, which was sold to <h>Transvale</h> last year, will keep its name.
      - <h>Castellan</h>'s purchase of <t>Rowan Media</t> made it the largest publisher in the region.
      - Since its acquisition by <h>Tiber Holdings</h>, <t>Elmwood Paper</t> has closed two mills.
      - In 2008 <h>the company</h> took over its rival <t>Sandpiper Air</t>.
      - Aldane acquired Brisk Labs, and <h>Corvus Medical</h> acquired <t>Genlight</t>.
    counterexamples:
      - <h>Larkspur Hotels</h> was bought by <t>Monarch Leisure</t>.
      - <h>Oakhurst Capital</h> is weighing a bid for <t>Fairlane Stores</t>.
      - <h>Zenner</h> did not acquire <t>Mapletree Audio</t>, after regulators objected.
      - <h>Granite Power</h> and <t>Solis Gas</t> both bought smaller rivals last year.
      - <t>Tern Books</t> is owned by <h>Halcyon Media</h>.
      - Brexa denied that <h>it</h> had bought <t>Solano Tile</t>.

  subsidiary_of:
    description: an organisation is a unit of another, or is owned by it
    head: [ORG]
    tail: [ORG]
    caution: 1.4
    examples:
      - <h>Belmont Tyres</h> is a wholly owned subsidiary of <t>Draxton Group</t>.
      - <h>Skylark Studios</h>, a unit of <t>Omnia Entertainment</t>, made the series.
      - <t>Harcourt Industries</t>, the parent company of <h>Finch Appliances</h>, denied the claim.
      - <t>Verity Financial</t> sells insurance through its subsidiary <h>Safeharbor Life</h>.
      - <h>Coastal Radio</h> is owned by <t>Bellweather Communications</t>.
      - <t>Verrault</t>'s lending arm, <h>Mobilis Credit</h>, raised its rates.
      - <h>It</h> operates as a division of <t>Stanmore Electric</t>.
    counterexamples:
      - <h>Atlas Beverage</h> is the parent of <t>Clearspring Water</t>.
      - <h>Parker Mills</h> is a supplier to <t>Regent Motors</t>.
      - <h>Juno Mobile</h> and <t>Juno Cable</t> are both units of the same group.
      - <h>Wexford Print</h> is not owned by <t>Carlton Media</t>.
      - <h>Fleetly</h>, a start-up backed by <t>Index Capital</t>, is hiring.
      - <h>Corran Ferries</h> was bought by <t>Baltic Lines</t> in May.

  invested_in:
    description: a person or organisation put money into an organisation
    head: [PER, ORG]
    tail: [ORG]
    caution: 1.4
    examples:
      - <h>Foxglove Ventures</h> invested $12 million in <t>Loomis Hill Robotics</t>.
      - <t>Cargonaut</t> raised $30 million in a round led by <h>Summit Row Capital</h>.
      - <t>Brightpath</t>, which is backed by <h>Evergreen Partners</h>, makes tutoring software.
      - <h>Naomi Feld</h> was an early investor in <t>Stitchwork</t>.
      - <h>Gulf Horizon Fund</h> took a 9 percent stake in <t>Aeris Wind</t>.
      - <t>The startup</t> has received funding from Tarn Capital and <h>Blue Heron Equity</h>.
    counterexamples:
      - <h>Pebble Health</h> raised $5 million from <t>Northgate Ventures</t>.
      - <h>Crown Street Capital</h> and <t>Maple Seed Fund</t> also took part in the round.
      - <h>Hartwell Group</h> may invest in <t>Sunmark Solar</t> if the trial succeeds.
      - <h>Redwing Corp</h> bought <t>Delta Valves</t> outright.
      - The round was joined by <t>Elm Capital</t> and the investor <h>Ravi Menon</h>.

  partnered_with:
    description: two organisations work together
    head: [ORG]
    tail: [ORG]
    symmetric: true
    caution: 1.4
    examples:
      - <h>Avalon Health</h> has partnered with <t>Medisense</t> to monitor patients at home.
      - <h>Torvald Motors</h> and <t>Ionix</t> formed a joint venture to make batteries.
      - The vaccine was developed by <h>Helix Bio</h> in collaboration with the <t>Karolinska Institute</t>.
      - <h>Cloudmere</h> announced a strategic partnership with <t>Banco Serrano</t>.
      - <h>The company</h> teamed up with <t>UNICEF</t> to supply the schools.
      - The alliance between <h>Polar Air</h> and <t>Andes Airways</t> began in 2010.
    counterexamples:
      - <h>Sterling Mobile</h> competes with <t>Vanta Wireless</t> in six markets.
      - Shares of <h>Dorset Mining</h> and <t>Kallis Energy</t> fell on Monday.
      - <h>Quanta Rail</h> is discussing a possible partnership with <t>Eurocargo</t>.
      - <h>Bexley Labs</h> sued <t>Orchid Pharma</t> over a patent.
      - Talks between <h>Arden Power</h> and <t>Volta</t> on a joint venture broke down.

  produces:
    description: an organisation makes a product
    head: [ORG]
    tail: [MISC]
    caution: 1.4
    examples:
      - <h>Ardmore Aviation</h> builds the <t>Skerry 200</t> at a plant in Wichita.
      - The <t>Corvane GT</t> is a sports car manufactured by <h>Venturo</h>.
      - <h>Nexel</h>, the maker of the <t>Aria</t> smartphone, cut its prices.
      - <t>Ledgerline</t> is an accounting program developed by <h>Softbridge</h>.
      - <h>Calloway Pharma</h>'s best-selling drug, <t>Zentrava</t>, loses its patent next year.
      - <h>The company</h> launched its <t>PureFlow</t> filter in May.
    counterexamples:
      - <h>Island Airways</h> has ordered ten of the <t>Stratos 90</t> from its maker.
      - <h>Kobalt</h> makes a rival to the <t>PlayStation</t>.
      - <h>Marden Steel</h> supplied the army during <t>World War II</t>.
      - <h>Tessaro</h> is an <t>Italian</t> maker of kitchen machines.

  located_in:
    description: a place lies within a larger place
    head: [LOC]
    tail: [LOC]
    caution: 1.4
    examples:
      - <h>Alder Creek</h> is a village in <t>Oneida County</t>, New York.
      - The plant is near <h>Toledo</h>, <t>Ohio</t>.
      - <h>Lake Bled</h> lies in the north-west of <t>Slovenia</t>.
      - Floods cut off the town of <h>Sylhet</h> in northeastern <t>Bangladesh</t>.
      - <t>Mexico</t>'s <h>Oaxaca</h> state was hit hardest.
      - <h>It</h> is located in the province of <t>Granada</t>, 40 km from the coast.
      - <t>Tanzania</t> is home to <h>Mount Meru</h>.
    counterexamples:
      - <h>Austria</h> is home to <t>Salzburg</t>.
      - The tour stops in <h>Prague</h>, <t>Budapest</t> and Belgrade.
      - <h>Millbrook</h> lies 30 miles north of <t>Albany</t>.
      - She flew from <h>Lima</h> to <t>Argentina</t>.
      - Born in <h>Crete</h>, he moved to <t>Australia</t> as a boy.

  capital_of:
    description: a city is the capital of a country or region
    head: [LOC]
    tail: [LOC]
    caution: 1.4
    examples:
      - <h>Hanoi</h> is the capital of <t>Vietnam</t>.
      - Protests spread to <t>Ecuador</t>'s capital, <h>Quito</h>, on Saturday.
      - <h>Windhoek</h>, the capital and largest city of <t>Namibia</t>, is short of water.
      - <t>Saxony</t> is a state whose capital is <h>Dresden</h>.
      - The talks were held in the <t>Jordanian</t> capital <h>Amman</h>.
      - <h>It</h> has been the county seat of <t>Marion County</t> since 1851.
    counterexamples:
      - <h>Izmir</h> is a large city in <t>Turkey</t>.
      - The capital of <h>Latvia</h> is <t>Riga</t>.
      - <h>Sydney</h> is not the capital of <t>Australia</t>.

  author_of:
    description: a person wrote a book, play or other text
    head: [PER]
    tail: [MISC]
    caution: 1.4
    examples:
      - <h>Frances Okafor</h> wrote <t>The Tin Harvest</t> while living abroad.
      - <t>A Winter in Sarn</t> is a 1962 novel by <h>Milos Havran</h>.
      - <h>Jared Bloom</h>, the author of <t>Why Cities Fail</t>, disagrees.
      - <h>Lydia Crewe</h>'s memoir <t>Low Tide</t> sold a million copies.
      - <t>The Lodger's Key</t> was written by <h>Conrad Ellis</h> and first staged in 1931.
      - <h>She</h> has published three books, among them Small Hours and <t>Letters to a Stranger</t>.
    counterexamples:
      - <h>Miles Ferris</h> reviewed <t>The Amber Gate</t> for a Sunday paper.
      - <t>Iron Duchess</t> is a biography of <h>Augusta Thorne</h>.
      - <h>Paula Renn</h> directed <t>Broken Compass</t>.
      - Ada Voigt wrote <t>North of Noon</t>, and <h>Cyril Banks</h> wrote The Ferryman.

  directed:
    description: a person directed a film or show
    head: [PER]
    tail: [MISC]
    caution: 1.4
    examples:
      - <h>Marcel Aubry</h> directed <t>The Last Orchard</t> on a tiny budget.
      - <t>Harbour Lights</t> is a 1954 drama film directed by <h>Stanley Voight</h> and starring June Mercer.
      - <h>Lin Qiao</h>, the director of <t>Paper Tigers</t>, thanked her crew.
      - Director <h>Tomas Rehn</h>'s new film, <t>Cold Summer</t>, opens on Friday.
      - <h>He</h> made his directorial debut with <t>Seven Bridges</t> in 1988.
      - Written and directed by <h>Aisha Bello</h>, <t>Market Day</t> follows three sisters.
    counterexamples:
      - <t>Dust Devils</t> was directed by Ray Colter and stars <h>Vera Lang</h>.
      - <h>Sam Whitaker</h> produced <t>The Long Thaw</t>.
      - <h>Greta Holm</h> turned down the chance to direct <t>Red Meridian</t>.
      - The film is based on <h>Noel Farrow</h>'s novel <t>Quiet Water</t>.

  acted_in:
    description: a person had a role in a film, show or play
    head: [PER]
    tail: [MISC]
    caution: 1.4
    examples:
      - <h>Cora Whitfield</h> starred in <t>Midnight Freight</t>.
      - <t>The Glass Hotelier</t> is a comedy directed by Ed Sorel and starring Ann Pike and <h>Marcus Dell</h>.
      - <h>He</h> is best known for playing a detective in the series <t>Canal Street</t>.
      - <t>Wild Coast</t> star <h>Jenna Ruiz</h> arrived late.
      - The cast of <t>A Borrowed Name</t> includes <h>Idris Fallon</h>.
      - <h>Sunita Bose</h>, who appeared in <t>Monsoon Post</t>, has turned to theatre.
    counterexamples:
      - <t>Silver Creek</t> was directed by <h>Howard Finn</h> and stars Lola Grey.
      - <h>Nick Arden</h> auditioned for <t>The Fourth Floor</t>, but did not get the part.
      - <h>Elsa Brand</h> said that <t>Stormbound</t> was her favourite film.

  performed:
    description: a musician or band recorded or performed a song or album
    head: [PER, ORG]
    tail: [MISC]
    caution: 1.4
    examples:
      - <h>Etta Rollins</h> recorded <t>Blue Verandah</t> in a single take.
      - <t>Static Bloom</t> is the second studio album by the American band <h>Hollow Pines</h>.
      - '"<t>Carry the Morning</t>" is a song by the Canadian singer <h>Joel Tremblay</h>.'
      - <h>The Marigolds</h> released their debut album, <t>Sugar and Rust</t>, in 1979.
      - <h>Kiara Moon</h>'s single <t>Neon Rain</t> topped the charts for a month.
      - <t>River Hymn</t> was sung by <h>Paolo Vitti</h> at the opening ceremony.
      - <h>She</h> had a hit with <t>Call Me Sunday</t>.
    counterexamples:
      - <t>Afterglow Avenue</t> was released on <h>Bluebird Records</h>.
      - <t>Tall Grass</t> was produced by <h>Rick Salter</h>.
      - <h>Dion Parks</h> performed at the <t>Glastonbury Festival</t>.
      - <h>Maya Lorne</h> wrote the novel <t>Second Skin</t>.
      - <t>It</t> was produced by <h>Hal Dobbs</h> and recorded in Memphis.

  released_on:
    description: a work or product came out on a date or in a year
    head: [MISC]
    tail: [TIME]
    caution: 1.4
    examples:
      - <h>Electric Meadow</h> was released on <t>14 October 1997</t>.
      - <h>The Copper Sky</h> is a <t>1968</t> western film.
      - First published in <t>1925</t>, <h>The Reluctant Heir</h> has never been out of print.
      - Her films include Lost Weekend Club (2001) and <h>Open Water Blues</h> (<t>2005</t>).
      - The firm launched the <h>Vega X2</h> in <t>September 2020</t>.
      - <h>Kingdom of Ash and Snow</h> premiered on <t>March 3, 2011</t>.
      - The band's <t>1984</t> album <h>Night Signals</h> went gold.
    counterexamples:
      - <h>The Gilded Cage</h> is set in <t>1890</t>.
      - His books include Stone Soup Days (<t>1977</t>) and <h>A Field in May</h> (1983).
      - <h>Starfall</h> was due in <t>2019</t>, but was cancelled.
      - She won the <h>Mercury Prize</h> in <t>2008</t>.
      - The <h>Battle of Marne Ford</h> was fought on <t>2 May 1809</t>.
