package colours

// franchise is a club's colours from one year on, as they are commonly described. Where
// several clubs wore the same two, some take a third from their caps or trim, to be told apart.
type franchise struct {
	// names has the folded nicknames, and then the codes of Retrosheet, Lahman and the statistics sites.
	names      string
	from       int
	main, trim uint32
}

// A franchise's rows are in order of year.
var franchises = []franchise{
	{"angels,ana,cal,laa", 0, 0x14275e, 0xf2c14e},
	{"angels,ana,cal,laa", 2002, 0xba0021, 0xc4ced4},
	{"astros,colt 45s,hou", 0, 0xe2601b, 0x14224a},
	{"astros,colt 45s,hou", 1994, 0x101f3c, 0xb9975b},
	{"astros,colt 45s,hou", 2000, 0x95322c, 0xe3ceaa},
	{"astros,colt 45s,hou", 2013, 0x002d62, 0xeb6e1f},
	{"athletics,oak,ath,pha,kc1", 0, 0x1d4f9c, 0xffffff},
	{"athletics,oak,ath,pha,kc1", 1963, 0x00563a, 0xefb21e},
	{"blue jays,tor", 0, 0x134a8e, 0x8fc7ee},
	{"braves,bees,atl,bsn,mln,ml1", 0, 0x13274f, 0xce1141},
	{"brewers,pilots,mil,ml4,se1,sep", 0, 0x1747a6, 0xffc52f},
	{"brewers,pilots,mil,ml4,se1,sep", 1994, 0x12284b, 0x2e8b57},
	{"brewers,pilots,mil,ml4,se1,sep", 2000, 0x12284b, 0xffc52f},
	{"browns,sla,slb", 0, 0x5c3317, 0xf08030},
	{"cardinals,sln,stl", 0, 0xc41e3a, 0xfedb00},
	{"cubs,chn,chc", 0, 0x0e3fa0, 0xcc3433},
	{"diamondbacks,d backs,ari,az", 0, 0x5f259f, 0x00a0a8},
	{"diamondbacks,d backs,ari,az", 2007, 0xa71930, 0xe3d4ad},
	{"dodgers,robins,superbas,lan,lad,bro", 0, 0x0068b4, 0xffffff},
	{"expos,mon", 0, 0x6fb1e0, 0xd81e34},
	{"giants,sfn,sfg,sf,ny1,nyg", 0, 0x27251f, 0xfd5a1e},
	{"guardians,indians,naps,cle", 0, 0xd50032, 0xffffff},
	{"mariners,sea", 0, 0xf7c728, 0x1747a6},
	{"mariners,sea", 1993, 0x006b68, 0xc4ced4},
	{"marlins,flo,fla,mia", 0, 0x009ca6, 0x101820},
	{"marlins,flo,fla,mia", 2012, 0x101820, 0x00a3e0},
	{"mets,nyn,nym", 0, 0x0a4ab0, 0xff6a13},
	{"nationals,was,wsn,wsh", 0, 0x14225a, 0xe8c9a0},
	{"nationals,was,wsn,wsh", 2005, 0xab0003, 0x9db4dd},
	{"orioles,bal", 0, 0xdf4601, 0x111111},
	{"padres,sdn,sdp,sd", 0, 0x4a2f1b, 0xffc425},
	{"padres,sdn,sdp,sd", 1991, 0x0a2342, 0xf58a4b},
	{"padres,sdn,sdp,sd", 2020, 0x4a2f1b, 0xffc425},
	{"phillies,phi", 0, 0xe81828, 0x284898},
	{"phillies,phi", 1970, 0x6f263d, 0x8fc1e8},
	{"phillies,phi", 1992, 0xe81828, 0x284898},
	{"pirates,pit", 0, 0x27251f, 0xfdb827},
	{"rangers,tex", 0, 0x003278, 0xe0524f},
	{"rays,tba,tbd,tbr,tb", 0, 0x005a46, 0x111111},
	{"rays,tba,tbd,tbr,tb", 2008, 0x8fbce6, 0x092c5c},
	{"red sox,bos", 0, 0xbd3039, 0x0c2340},
	{"reds,redlegs,cin", 0, 0xc6011f, 0x111111},
	{"rockies,col", 0, 0x4b2a85, 0xc4ced4},
	{"royals,kca,kcr,kc", 0, 0x004687, 0xbd9b60},
	{"senators,ws1,ws2,wsa", 0, 0x14225a, 0xe8c9a0},
	{"tigers,det", 0, 0x0c2340, 0xfa4616},
	{"twins,min", 0, 0x002b5c, 0xcfab7a},
	{"white sox,cha,chw,cws", 0, 0x1c1c1c, 0xc4ced4},
	{"yankees,highlanders,nya,nyy", 0, 0x0c2340, 0xffffff},
}

// An unknown club takes one of each. Every trim is light and every main colour dark, so any pair reads.
var (
	spareMains = []uint32{0x7a1f2b, 0x1f5c3a, 0x1c3f94, 0x4d2683, 0x00626b, 0xb4450f, 0x2b2b2b, 0x5b3a1e, 0xb3122e, 0x14264d, 0x4f6219, 0x8c1d62, 0x1c6aa8}
	spareTrims = []uint32{0xf4c430, 0xffffff, 0xf59a4a, 0x9fd3f2, 0xc9ced3, 0xa8dba0, 0xf0dfb4}
)
