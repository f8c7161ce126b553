import { readPeerFile } from "#lib/feeds/peers/read.ts";

/** Invented numbers under each site's own headings. */
export const SHOTS = `shotID,season,game_id,team,time,goal,shooterPlayerId,xGoal
0,2023,20001,HOME,61,0,8400001.0,0.0358
1,2023,20001,AWAY,1270,1,,0.25
`;
export const TEAMS = `team,season,name,team,position,situation,games_played,iceTime,xGoalsFor,flurryAdjustedxGoalsFor,goalsFor,xGoalsAgainst,goalsAgainst
L.A,2019,L.A,L.A,Team Level,5on5,70,204000.0,140.25,135.1,120.0,131.5,133.0
L.A,2019,L.A,L.A,Team Level,5on4,70,20000.0,35.5,33.3,31.0,4.5,5.0
L.A,2019,L.A,L.A,Team Level,all,70,255000.0,200.75,190.2,177.0,199.25,209.0
`;
export const SKATERS = `playerId,season,name,team,position,situation,games_played,icetime,I_F_xGoals,I_F_goals,OnIce_F_xGoals,OnIce_A_xGoals
8400001,2023,Ann Aalto,TOR,D,5on5,74,60000.0,2.5,1.0,40.25,50.5
`;
export const GOALIES = `playerId,season,name,team,position,situation,games_played,icetime,xGoals,goals,ongoal
8400002,2023,Gil Gard,NYR,G,all,55,180000.0,150.5,141.0,1607.0
`;
export const RATES = `\uFEFF"","Player","Team","Position","GP","TOI","TOI/GP","Goals/60","SH%","ixG/60","iHDCF/60"
"1","Jo Ylönen","BUF, L.A","C, R","80","1200","15","1","-","0.75","2.5"
"2","Al Berg","DET","D","9","90.5","10.05","0","0.00","-","0"
`;

export const read = async (text, name = "table.csv", flags = {}) =>
  (await readPeerFile(() => [Buffer.from(text)], name, flags)).tables;
