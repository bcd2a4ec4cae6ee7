# Model-written and model-labelled. The events, and most of the names, are made up.
relations:
  launched_on: {names: [carried_by_rocket, rode to orbit on], head: [MISC], tail: [MISC], description: a spacecraft was launched by a rocket}
  docked_with: {names: [linked_up_with, berthed at], head: [MISC], tail: [MISC], symmetric: true, description: two spacecraft joined in orbit}
  relays_data_for: {names: [communications_relay_of, forwards signals of], head: [MISC], tail: [MISC], description: a spacecraft passes on another's signals}
  lifted_off_from: {names: [launch_site, blasted off at], head: [MISC], tail: [LOC], description: where a rocket or mission was launched}
  landed_on: {names: [touched_down_at, landing site], head: [MISC], tail: [LOC], description: where a spacecraft landed}
  flew_aboard: {names: [travelled_on, rode in spacecraft], head: [PER], tail: [MISC], description: a person flew on a spacecraft}
  booked_launch_with: {names: [launch_customer_of, bought ride from], head: [ORG], tail: [ORG], description: a customer bought a launch from a provider}
sentences: |
  [CAPE CANAVERAL|LOC], [Fla.|LOC] ([AP|ORG]) - A [Falcon 9|MISC] carried [Nusantara 5|MISC] into orbit on [Thursday|TIME]. => 0 located_in 1, 4 launched_on 3
  [Shenzhou 19|MISC] docked with [Tiangong|MISC] six hours after leaving the pad at [Jiuquan|LOC]. => 0 docked_with 1, 0 lifted_off_from 2
  [Luna 25|MISC] was meant to land on the [Moon|LOC] in [August|TIME]. =>
  [Odyssey|MISC] relays pictures from [Curiosity|MISC], which touched down in [Gale Crater|LOC]. => 0 relays_data_for 1, 1 landed_on 2
  [Eutelsat|ORG] has booked three launches with [Arianespace|ORG] and none with [ULA|ORG]. => 0 booked_launch_with 1
  [Mae Jansen|PER], a [Stanford|ORG]-trained doctor, flew on [Endeavour|MISC] in [1992|TIME]. => 0 educated_at 1, 0 flew_aboard 2
  [Rocket Lab|ORG], founded by [Peter Beckett|PER] in [2006|TIME], builds the [Electron|MISC]. => 1 founded 0, 0 founding_date 2, 0 makes 3
  [Starliner|MISC] failed to reach the [ISS|MISC] and never docked. =>
  [Juice|MISC] rode an [Ariane 5|MISC] out of [Kourou|LOC], [French Guiana|LOC]. => 0 launched_on 1, 1 lifted_off_from 2, 0 lifted_off_from 2, 2 located_in 3, 0 lifted_off_from 3, 1 lifted_off_from 3
  Signals from [Yutu 2|MISC] reach us by way of [Queqiao|MISC]. => 1 relays_data_for 0
  [Soyuz MS-10|MISC]'s passengers were [Ilya Orlov|PER] and [Nick Haig|PER]; [Sara Moon|PER] watched from the ground. => 1 flew_aboard 0, 2 flew_aboard 0
  [Kuiper|ORG] is in talks with [ISRO|ORG] about a launch. =>
  [SpaceX|ORG]'s launch customers include [Iridium|ORG] and [SES|ORG]. => 1 booked_launch_with 0, 2 booked_launch_with 0
  [Titan|LOC] got its first visitor when [Huygens|MISC] settled on its surface. => 1 landed_on 0
  [Munich|LOC] start-up [Isar|ORG] has raised [EUR 155 million|NUM] from [Porsche SE|ORG] and [Lakestar|ORG]. => 1 based_in 0, 3 invested_in 1, 4 invested_in 1
  The link-up between [Apollo|MISC] and [Soyuz 19|MISC] lasted two days. => 0 docked_with 1
  Will [Vulcan|MISC] ever carry [Dream Chaser|MISC]? =>
  [Baikonur|LOC] saw the liftoff of [Progress 88|MISC] at dawn. => 1 lifted_off_from 0
  [H-IIA|MISC] Lofts [SLIM|MISC], [XRISM|MISC] => 1 launched_on 0, 2 launched_on 0
  [JPL|ORG] engineer [Swati Menon|PER], [38|NUM], of [Pasadena|LOC], called out each step. => 1 works_for 0, 1 lives_in 3
  [Ken Matting|PER] was bumped from [Apollo 13|MISC] three days before launch. =>
  [She|REF] spent six months aboard [Mir|MISC] and came home on [Atlantis|MISC]. => 0 flew_aboard 1, 0 flew_aboard 2
  [TDRS-M|MISC] serves as the communications link for [Hubble|MISC]. => 0 relays_data_for 1
  [Firefly|ORG] won a launch contract from [Lockheed Martin|ORG]. => 1 booked_launch_with 0
  [Viking 1|MISC] set down on [Chryse Planitia|LOC], and [Viking 2|MISC] on [Utopia Planitia|LOC]. => 0 landed_on 1, 2 landed_on 3
  [Voyager 2|MISC] photographed [Neptune|LOC] years after [Pioneer 11|MISC] passed [Saturn|LOC]. =>
  The [ISS|MISC] welcomed [Cygnus|MISC] at its Unity port on [Tuesday|TIME]. => 0 docked_with 1
  Launched atop a [PSLV|MISC], [Mangalyaan|MISC] cost just [$74 million|NUM]. => 1 launched_on 0
  Cosmonaut [Alexei Leonin|PER], born in [Listvyanka|LOC], died in [Moscow|LOC] on [Oct. 11|TIME]. => 0 born_in 1, 0 died_in 2, 0 death_date 3
  High winds kept [Antares|MISC] on the ground at [Wallops|LOC]. =>
  [Nuri|MISC] blasted off from [Naro|LOC] with [NEXTSat-2|MISC] on board. => 0 lifted_off_from 1, 2 launched_on 0, 2 lifted_off_from 1
  [Philae|MISC] talked to controllers only through [Rosetta|MISC]. => 1 relays_data_for 0
  [Planet|ORG] bought a ride from [Rocket Lab|ORG], and [Spire|ORG] from [Virgin Orbit|ORG]. => 0 booked_launch_with 1, 2 booked_launch_with 3
  [Maxar|ORG] was acquired by [Advent|ORG]; [Dan Smoot|PER] now runs the satellite maker. => 1 acquired 0, 2 leads 0, 2 works_for 0
  [Vostok 6|MISC] took [Valya Teresh|PER] round the planet [48|NUM] times. => 1 flew_aboard 0
  [Kosmos 2542|MISC] drifted close to [USA 245|MISC] without touching it. =>
  [Chandrayaan-3|MISC]'s [Moon|LOC] landing was cheered in [Bengaluru|LOC]. => 0 landed_on 1
  [MEV-1|MISC] latched on to [Intelsat 901|MISC] in [February 2020|TIME]. => 0 docked_with 1
  The [Collier Trophy|MISC] went to [Ingenuity|MISC], built by [AeroVironment|ORG]. => 1 won_award 0, 2 makes 1
  [Europa Clipper|MISC] went up on a [Falcon Heavy|MISC], not on [SLS|MISC] as first planned. => 0 launched_on 1
  [Telesat|ORG] denied signing a launch deal with [Relativity|ORG]. =>
  just watched [starship|MISC] leave the pad at [boca chica|LOC] from my roof in [brownsville|LOC] => 0 lifted_off_from 1
  Both [MAVEN|MISC] and [Trace Gas Orbiter|MISC] forward data for [Perseverance|MISC]. => 0 relays_data_for 2, 1 relays_data_for 2
  [Italian|LOC] astronaut [Sofia Cristo|PER] of [ESA|ORG] rode [Freedom|MISC] to orbit. => 1 citizen_of 0, 1 works_for 2, 1 flew_aboard 3
  [NASA|ORG] hopes [Dragonfly|MISC] will touch down on [Titan|LOC] in [2034|TIME]. =>
  Under a launch contract with [Mitsubishi Heavy|ORG], [Inmarsat|ORG] paid [$90 million|NUM] for its slot. => 1 booked_launch_with 0
  The capsule of [OSIRIS-REx|MISC] parachuted into [Utah|LOC] on [Sunday|TIME]. => 0 landed_on 1
  [Gemini 8|MISC], with [Neil Armitage|PER] at the controls, mated with [Agena|MISC]. => 1 flew_aboard 0, 0 docked_with 2
  [Thales Alenia|ORG], a [Cannes|LOC] subsidiary of [Thales|ORG], makes the [Spacebus|MISC]. => 0 based_in 1, 0 subsidiary_of 2, 0 makes 3
  [Proton|MISC] and [Long March 5|MISC] are roughly the same height. =>
  The rocket that launched [Sputnik|MISC], the [R-7|MISC], rose from [Tyuratam|LOC]. => 0 launched_on 1, 1 lifted_off_from 2, 0 lifted_off_from 2
  [It|REF] acted as a radio bridge for [InSight|MISC] during the descent. => 0 relays_data_for 1
  [Jeff Bell|PER] has a ticket for [New Shepard|MISC] but has not flown. =>
  [Blue Origin|ORG] Signs [AST|ORG] As Launch Client => 1 booked_launch_with 0
  [Ryugu|LOC], where [MASCOT|MISC] landed, is darker than coal. => 1 landed_on 0
  [Tianzhou 7|MISC] is berthed at [Tianhe|MISC], and [Dragon|MISC] at [Harmony|MISC]. => 0 docked_with 1, 2 docked_with 3
  [Carl Sagal|PER], a [Cornell|ORG] professor, wrote [Pale Dot|MISC]. => 0 works_for 1, 0 wrote 2
  [Orbex|ORG] wants to fly [Prime|MISC] from [Sutherland|LOC] one day. =>
  [Vega C|MISC]'s payload was [Sentinel-1C|MISC]. => 1 launched_on 0
  The [Vandenberg|LOC] launch of [Landsat 9|MISC] was seen as far away as [Phoenix|LOC]. => 1 lifted_off_from 0
  [Zhurong|MISC] depends on [Tianwen-1|MISC] to pass its data home. => 1 relays_data_for 0
  A veteran of flights on [Columbia|MISC] and [Discovery|MISC], [Eileen Cole|PER] lives in [San Antonio|LOC]. => 2 flew_aboard 0, 2 flew_aboard 1, 2 lives_in 3
  [Roscosmos|ORG] criticised [Boeing|ORG] at a congress in [Milan|LOC]. =>
  [OneWeb|ORG] turned to [NewSpace India|ORG] to launch its last [36|NUM] satellites. => 0 booked_launch_with 1
  [Venera 7|MISC] reached the surface of [Venus|LOC] intact, while [Mariner 5|MISC] only flew past. => 0 landed_on 1
  After docking with [Salyut 7|MISC], [Soyuz T-13|MISC] powered the station for a week. => 0 docked_with 1
  [Lunar Pathfinder|MISC] may one day relay for [LuSEE|MISC]. =>
  [JAXA|ORG] president [Hiro Yamane|PER] was born in [Osaka|LOC] in [1965|TIME]. => 1 leads 0, 1 works_for 0, 1 born_in 2, 1 birth_date 3
  [Atlas V|MISC] sent [Lucy|MISC] on its way, and [Delta IV|MISC], [Parker|MISC]. => 1 launched_on 0, 3 launched_on 2
  From [Mahia|LOC], [Electron|MISC] has now flown fifty times. => 1 lifted_off_from 0
  [Viasat|ORG]'s launch provider, [ULA|ORG], is based in [Centennial|LOC], [Colorado|LOC]. => 0 booked_launch_with 1, 1 based_in 2, 1 based_in 3, 2 located_in 3
  [Gene Kranz-Hill|PER] guided [Eagle|MISC] from a desk in [Houston|LOC]. =>
  On board [Resilience|MISC] were [Jared Isaac|PER] and [Sian Proctor-Lee|PER]. => 1 flew_aboard 0, 2 flew_aboard 0
  The relay satellite for [Gaganyaan|MISC], [IDRSS-1|MISC], is working normally. => 1 relays_data_for 0
  [Buran|MISC] glided to a stop at [Yubileyniy|LOC] after two orbits. => 0 landed_on 1
  [Jules Verne|MISC] and [Zvezda|MISC] stayed joined for five months. => 0 docked_with 1
  Debris from [Fengyun 1C|MISC] threatens [Terra|MISC], [LeoLabs|ORG] warns. =>
