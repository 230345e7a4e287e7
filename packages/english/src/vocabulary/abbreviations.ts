import { singular } from "../words.js";

// Each entry is a word, then the ways that headers shorten it. Those with several usual meanings are among the synonyms.
const ABBREVIATIONS = `
abandoned:aband absence:abs accident:accid account:acct acquisition:acq address:addr adjusted:adj admission:adm,admn
agency:agcy aircraft:acft allocated:alloc amount:amnt,amt annual:ann apartment:apt appointment:appt
approved:appr,apprvd arrival:arr assault:aslt assigned:asgn assist:ast attendance:att attorney:atty audience:aud
available:avail average:avg average+temperature:tavg balance:bal barrel:bbl,bbls bathroom:bath battery:batt
bedroom:bed birth+date:dob,birthdate,birthday block:blk blood+pressure:bp borough:boro bottle:btl budget:bud,bdgt
building:bldg built:blt business:biz calorie:cal cancelled:cncl,canc,cxl candidate:cand carbohydrate:carb carton:ctn
category:cat charge:chg,chrg cholesterol:chol circulation:circ city:cty class:cls code:cd company:cmpy condition:cond
connection:conn container:cntr contribution:contrib contributor:contbr count:cnt country:ctry county:cnty course:crs
customer:cust cylinder:cyl damage:dmg damaged:dmgd date:dt death:dth deficiency:defic delivery:dlv,deliv,dlvy
department:dept departure:dep depth:dpth description:desc,descr destination:dest destroyed:destr diagnosis:dx,diag
diameter:diam,dia,dbh diastolic+blood+pressure:dbp difference:diff discount:dsc,dscnt displacement:disp
disposition:dispo district:distr,dstr duplicate:dup duration:dur education:edu,educ effective:eff elevation:elev
employee:emp,empl enrollment:enr episode:ep,eps equipment:equip,eqp,eqpt establishment:estab estimated:est
evacuated:evac first+name:fname,forename,firstname fiscal+year:fy flag:flg flight:flt foot:footage,ft freight:frt
frequency:freq goal:gls government:govt group:grp height:ht,hgt hemoglobin:hgb,haemoglobin highway:hwy homework:hw
horsepower:hp hospital:hosp hour:hrs household:hh humidity:rh impression:impr injury:inj inspection:insp
insurance:insur international:intl invoice:inv irrigation:irrig killed:kld language:lang
last+name:lname,surname,lastname latitude:lat length:len level:lvl limit:lmt line:ln,lns location:loc,locn
longitude:lng,lon magnitude:mag maintenance:maint manager:mgr manufacturer:mfr,mfg,mfgr,manuf market:mkt
material:matl,mtl maximum:max maximum+temperature:tmax member:mbr,memb message:msg minimum:min
minimum+temperature:tmin minute:mins monthly+recurring+revenue:mrr month:mo,mth,mnth,mos mortality:mort mortgage:mtg municipality:muni name:nm
nationality:nat neighborhood:nbhd,nhood number:n,nbr,no,nr,num object:obj obligated:oblig observation:obs odometer:odo
operator:oper opportunity:opp order:ord organization:organisation,org origin:orig package:pkg pallet:plt party:pty
passenger:pax passenger+class:pclass payment:pmt,pymt,pmnt pedestrian:ped per+capita:percap
percent:pct,perc,percentage percentile:pctl performance:perf person:pers,ppl phone:tel piece:pcs point:pts
population:pop position:pos poverty:pov precipitation:precip,prcp pregnant:preg prescription:rx previous:prev
price:prc,px probability:prob product:prod program:pgm,prog project:proj purchase:purch quality:qual quantity:qty
quantity+hand:qoh quarter:qtd,qtr,qrtr rating:rtg rebound:reb received:rcvd,recd,rcv reference:ref region:rgn
registration:regn rejected:rej revenue:rev roadway:rdwy room:rm round:rnd,rd route:rte salary:sal schedule:sched
school:sch,schl second:sec,secs segment:seg sequence:seq service:svc,srvc,serv session:sess severity:sev source:src
species:spp speed:spd square:sq square+foot:sqft standard:std station:stn status:sts steal:stl structure:struct
student:stu subscription:sub subtotal:subtot supervisor:supv,spvr systolic+blood+pressure:sbp temperature:temp
text:txt thickness:thk timestamp:ts total:tot transaction:txn,tran,trx,trxn transfer:xfer type:typ,tp
unemployment:unemp university:univ,uni unsubscribe:unsub user:usr vaccination:vax,vacc value:val vehicle:veh
vendor:vend,vndr version:ver violation:viol volume:vol warehouse:whse weather:wx week:wk weight:wt,wgt,wght wicket:wkt
width:wd,wdth withdrawal:wdl yard:yds year:yr,yrs,yyyy yield:yld zone:zn`;

// Headers often run a word into one of these: `clubname`, `dormid`, `allergytype`.
const COMPOUND =
  /^(?:([a-z]+)(name|id)|([a-z]{3,})(type|code|date|number|price|year|count|item)|([a-z]{2,})(\d+)|(num(?!b|er)|min(?!i|or|er|ute)|max(?!i)|avg|total|year|price)([a-z]{4,}))$/;
const ONE_WORD =
  /(?:pa|sa|ma|la|vo|ro|ac|flu|qu|gr|br|dr|val|sol|hum|rap|cov|dav|pyram|orch|^[bdklm])id$|^(?:candi|vali|man|consoli|accommo)date$|(?:proto|geno|pheno)type$|^discount$|^headcount$/;

let abbreviations: Map<string, string[]> | undefined;

/** The words that each abbreviation stands for. */
export function knownAbbreviations(): ReadonlyMap<string, readonly string[]> {
  abbreviations ??= new Map(
    ABBREVIATIONS.trim()
      .split(/\s+/)
      .flatMap((entry) => {
        const [long, ...shorts] = entry.split(/[:,]/);
        return shorts.map((short) => [short, long.split("+")]);
      }),
  );
  return abbreviations;
}

/** A word's singular, with a common abbreviation spelled out: "depts" gives "department", "dob" gives "birth", "date". */
export function spellOut(word: string): readonly string[] {
  const known = knownAbbreviations();
  const one = singular(word);
  const compound = ONE_WORD.test(one) ? null : COMPOUND.exec(one);
  return known.get(word) ?? known.get(one) ?? compound?.slice(1).filter(Boolean).flatMap(spellOut) ?? [one];
}
