/** Another spelling that a cell may have for a phrase. A short code counts only under a fitting header. */
export interface Alias {
  readonly spelling: string;
  readonly header?: RegExp;
}

const CODES: readonly [header: RegExp, groups: string][] = [
  [/sex|gender/, "female,woman,lady,girl,f,w; male,man,gentleman,boy,m"],
  [
    /day|dow/,
    "monday,mon; tuesday,tue,tues; wednesday,wed; thursday,thu,thur,thurs; friday,fri; saturday,sat; sunday,sun",
  ],
  [
    /month/,
    "january,jan; february,feb; march,mar; april,apr; june,jun; july,jul; august,aug; september,sep,sept; october,oct; november,nov; december,dec",
  ],
  [
    /state|location|region/,
    `alabama,al; alaska,ak; arizona,az; arkansas,ar; california,ca; colorado,co; connecticut,ct; delaware,de; florida,fl;
    georgia,ga; hawaii,hi; idaho,id; illinois,il; indiana,in; iowa,ia; kansas,ks; kentucky,ky; louisiana,la; maine,me;
    maryland,md; massachusetts,ma; michigan,mi; minnesota,mn; mississippi,ms; missouri,mo; montana,mt; nebraska,ne;
    nevada,nv; new hampshire,nh; new jersey,nj; new mexico,nm; new york,ny; north carolina,nc; north dakota,nd; ohio,oh;
    oklahoma,ok; oregon,or; pennsylvania,pa; rhode island,ri; south carolina,sc; south dakota,sd; tennessee,tn; texas,tx;
    utah,ut; vermont,vt; virginia,va; washington,wa; west virginia,wv; wisconsin,wi; wyoming,wy; district of columbia,dc`,
  ],
  [
    /countr|nation|origin|citizen|region/,
    `united states,united states of america,america,american,usa,us,u s; united kingdom,great britain,britain,british,uk;
    united arab emirates,uae; france,french; germany,german; spain,spanish; italy,italian; japan,japanese; china,chinese;
    india,indian; canada,canadian; mexico,mexican; brazil,brazilian; russia,russian; australia,australian; england,english;
    scotland,scottish; ireland,irish; wales,welsh; netherlands,holland,dutch; sweden,swedish; norway,norwegian;
    denmark,danish; finland,finnish; poland,polish; greece,greek; turkey,turkish; portugal,portuguese; belgium,belgian;
    switzerland,swiss; austria,austrian; south korea,korea,korean; argentina,argentine,argentinian; egypt,egyptian;
    israel,israeli; thailand,thai; vietnam,vietnamese; nigeria,nigerian; kenya,kenyan; chile,chilean; ukraine,ukrainian;
    europe,european; asia,asian; africa,african; north america,north american; south america,south american`,
  ],
  [
    /region|direction|zone|area/,
    "north,northern; south,southern; east,eastern; west,western; northeast,northeastern; northwest,northwestern; southeast,southeastern; southwest,southwestern",
  ],
  [/region/, "midwest,midwestern"],
  [/party/, "democrat,democratic,dem,d; republican,gop,rep,r; independent,ind,i"],
  [
    /./,
    "positive,pos; negative,neg; science fiction,sci fi; all wheel drive,awd; front wheel drive,fwd; rear wheel drive,rwd",
  ],
  [/device/, "mobile,phone,smartphone"],
  [/chamber/, "senate,senator"],
  [/bill|freq|plan|period|term/, "annual,annually,yearly"],
  [/season|semester|term/, "autumn,fall"],
  [/status/, "cancelled,canceled,cancellation,churned"],
];

let aliases: Map<string, Alias[]> | undefined;

function readAliases(): Map<string, Alias[]> {
  const found = new Map<string, Alias[]>();
  for (const [header, groups] of CODES) {
    for (const group of groups.split(";")) {
      const spellings = group.trim().split(",");
      for (const phrase of spellings) {
        const others = spellings.filter((spelling) => spelling !== phrase);
        found.set(phrase, [
          ...(found.get(phrase) ?? []),
          ...others.map((spelling) => ({ spelling, header: spelling.length <= 3 ? header : undefined })),
        ]);
      }
    }
  }
  return found;
}

/** Other spellings of a value, from its folded singular words: "woman" gives "female" and "f". */
export function aliasesOf(phrase: string): readonly Alias[] {
  aliases ??= readAliases();
  return aliases.get(phrase) ?? [];
}

const IN_NAMES = `street,st saint,st avenue,ave,av road,rd drive,dr boulevard,blvd lane,ln court,ct place,pl highway,hwy parkway,pkwy square,sq
  mount,mt fort,ft north,n south,s east,e west,w company,co county,co,cnty corporation,corp incorporated,inc limited,ltd brothers,bros
  department,dept center,centre,ctr hospital,hosp university,univ international,intl national,natl association,assn,assoc services,svcs
  service,svc manufacturing,mfg management,mgmt elementary,elem school,sch medical,med district,dist junior,jr senior,sr doctor,dr`;

let inNames: Map<string, string[]> | undefined;

/** The other ways that names and addresses write a word: "street" gives "st", and "st" gives "street" and "saint". */
export function spellingsInNames(word: string): string[] {
  if (inNames === undefined) {
    inNames = new Map();
    for (const group of IN_NAMES.split(/\s+/).map((words) => words.split(",")))
      for (const one of group)
        inNames.set(one, [...(inNames.get(one) ?? []), ...group.filter((other) => other !== one)]);
  }
  // A lone letter in a question is more often a possessive or an initial.
  if (word.length === 1) return [];
  return inNames.get(word) ?? [];
}

const DEMONYM_ENDINGS: readonly (readonly [ending: RegExp, places: readonly string[]])[] = [
  [/ian$/, ["", "a", "y"]],
  [/an$/, ["a", "as", "o", "anistan"]],
  [/ese$/, ["", "a", "on"]],
  [/i$/, [""]],
];

/** The places that a word could name the people of: "kenyan" gives "kenya", and "iraqi" gives "iraq", among others. */
export function placesOf(word: string): string[] {
  if (word.length < 5) return [];
  return DEMONYM_ENDINGS.flatMap(([ending, places]) =>
    ending.test(word) ? places.map((place) => word.replace(ending, place)) : [],
  );
}
