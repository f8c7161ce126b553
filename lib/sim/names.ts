import type { Random } from "#lib/stats/random.ts";
import { oneOf } from "./draws.ts";

/** Abbreviation, place and name. None is a real club's. */
export const TEAM_NAMES = [
  ["ALD", "Alder Bay", "Herons"],
  ["BRK", "Birchmark", "Lynx"],
  ["CDF", "Cinder Falls", "Stokers"],
  ["DUN", "Dunhollow", "Badgers"],
  ["ELK", "Elkmere", "Antlers"],
  ["FRO", "Frostwick", "Foxes"],
  ["GRH", "Granite Harbour", "Pilots"],
  ["HLW", "Highwater", "Otters"],
  ["IRV", "Ironvale", "Smiths"],
  ["JUN", "Juniper Lake", "Loons"],
  ["KES", "Kestrel Point", "Gales"],
  ["LAR", "Larchmoor", "Owls"],
  ["MBL", "Marble Sound", "Narwhals"],
  ["NOR", "Northquay", "Lanterns"],
  ["OXB", "Oxbow Flats", "Bison"],
  ["PNC", "Pinecairn", "Martens"],
  ["QRY", "Quarry Ridge", "Masons"],
  ["RDF", "Redfen", "Cranes"],
  ["SLT", "Saltreach", "Skippers"],
  ["TAM", "Tamarack Bend", "Sawyers"],
  ["UMB", "Umber Hills", "Rams"],
  ["VES", "Vesper Cove", "Comets"],
  ["WLW", "Willowmarch", "Pike"],
  ["YAR", "Yarrow Plains", "Harriers"],
  ["ZEP", "Zephyr Gap", "Kites"],
  ["AMB", "Amberlock", "Wardens"],
  ["BSL", "Basalt Shore", "Puffins"],
  ["CPR", "Copperstrand", "Dynamos"],
  ["DRF", "Driftholm", "Walruses"],
  ["EMB", "Emberford", "Sparks"],
  ["FLT", "Flintwater", "Sturgeon"],
  ["GLM", "Gloamridge", "Ravens"],
] as const;

const words = (text: string) => text.split(" ");

/** First names, and the halves that surnames are assembled from, by tradition. */
const TRADITIONS = [
  {
    first: words(
      "Aaron Blake Cole Dylan Evan Grant Hayden Isaac Jesse Liam Mason Nolan Owen Reid Seth Tate Wyatt",
    ),
    stems: words(
      "Ash Birch Cald Dray Elm Farn Gar Hal Kirk Lang Mar Nor Pen Rad Stan Thorn Wex Whit Brack Oak",
    ),
    endings: words("bourne by combe croft dale ford hurst leigh mere ridge shaw stead wick worth"),
  },
  {
    first: words("Anton Axel Elias Filip Gustav Isak Jonas Linus Måns Nils Oskar Rasmus Viktor"),
    stems: words("Alm Björk Ceder Ek Fager Gran Hag Lind Löv Rönn Sand Sjö Val Öster"),
    endings: words("bäck crantz fors hage klint lid mark näs skog vall"),
  },
  {
    first: words("Adam Dominik Ilya Jakub Kirill Lukáš Marek Matěj Ondřej Pavel Radim Tomáš"),
    stems: words("Bel Dub Hrab Jasen Kalin Lesn Mal Orl Rud Sokol Top Zor"),
    endings: words("áček anov ek enko evich ický ík insky ovec"),
  },
  {
    first: words("Alexis Cédric Émile Étienne Félix Jérémy Loïc Mathis Olivier Rémi Xavier"),
    stems: words("Beau Belle Clair Grand Haute Mont Roche Val Ville"),
    endings: words("bois court fond lac mont pré rive roux"),
  },
];

/** North American names are the commonest, as in the real league. */
const NAME_POOL = [TRADITIONS[0], TRADITIONS[0], TRADITIONS[0], ...TRADITIONS];

export function playerName(random: Random): { firstName: string; lastName: string } {
  const { first, stems, endings } = oneOf(random, NAME_POOL);
  return { firstName: oneOf(random, first), lastName: oneOf(random, stems) + oneOf(random, endings) };
}
