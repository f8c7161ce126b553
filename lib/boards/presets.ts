import type { Strength } from "#lib/hockey/strength.ts";
import type { Subject } from "#lib/totals/subject.ts";
import type { ColumnId, IdList } from "./catalogue.ts";

/** The columns that answer one question. */
export interface Preset {
  id: string;
  label: string;
  question: string;
  /** A league shows those that it has. */
  columns: ColumnId[];
  /** It is sorted by the first of these that the league records. */
  sorts: ColumnId[];
}

function preset<Sorts extends string, Columns extends string>(
  id: string,
  label: string,
  question: string,
  sorts: IdList<Sorts, ColumnId>,
  columns: IdList<Columns, ColumnId>,
): Preset {
  const idsOf = (list: unknown) => String(list).split(" ") as ColumnId[];
  return { id, label, question, sorts: idsOf(sorts), columns: idsOf(columns) };
}

const physical = <Columns extends string>(columns: IdList<Columns, ColumnId>) =>
  preset<"penalty_diff hits", Columns>(
    "physical",
    "Physical",
    "Who hits, blocks and draws penalties?",
    "penalty_diff hits",
    columns,
  );
const shooting = <Columns extends string>(columns: IdList<Columns, ColumnId>) =>
  preset<"ixg", Columns>(
    "shooting",
    "Shooting",
    "Who gets the chances, and who finishes them?",
    "ixg",
    columns,
  );

const SHOOTING = "goals ixg gax shots sh_pct icf ixg_per_shot ihd imd";
const PHYSICAL = "penalties penalties_drawn penalty_diff pim faceoff_pct hits blocks giveaways takeaways";
const WAR_PARTS = "war_ev_offence war_ev_defence war_pp war_pk war_finishing war_penalties";
const WAR_QUESTION = "Who adds the most wins?";
const POSSESSION = "gp toi cf ca cf_pct ff fa ff_pct sf sa sf_pct";
const DANGER = "gp toi hdf hda hdf_pct hdgf hdga mdf mda ldf lda";

/** Each subject's first preset is the one its board opens on. */
const PRESETS: Record<Subject, Preset[]> = {
  skaters: [
    preset(
      "overview",
      "Overview",
      "Who creates goals, and who drives play?",
      "points",
      "gp toi goals assists points shots sh_pct ixg gax xgf_pct",
    ),
    preset("war", "WAR", WAR_QUESTION, "war", `gp toi war ${WAR_PARTS}`),
    shooting(`gp toi ${SHOOTING}`),
    preset(
      "on_ice",
      "On ice",
      "Whose team has the better chances when they play?",
      "xgf_pct",
      "gp toi xgf xga xgf_pct xg_diff gf ga gf_pct cf_pct",
    ),
    preset(
      "relative",
      "Relative",
      "Whose team is better with them than without?",
      "xgf_pct_rel",
      "gp toi xgf_pct off_xgf_pct xgf_pct_rel xgf_per60_rel xga_per60_rel cf_pct_rel gf_pct_rel",
    ),
    preset(
      "luck",
      "Luck",
      "Whose results have run ahead of their chances?",
      "pdo",
      "gp toi gf_pct xgf_pct goal_diff_above_expected team_sh_pct sv_pct pdo ipp",
    ),
    preset("possession", "Attempts", "Whose team takes most of the shots?", "cf_pct", POSSESSION),
    preset("danger", "Danger", "Who is on the ice for the best chances?", "hdf_pct", DANGER),
    preset(
      "usage",
      "Usage",
      "Who plays most, and where do they start?",
      "toi",
      "gp toi toi_per_game toi_pct oz_starts nz_starts dz_starts oz_start_pct",
    ),
    physical(`gp toi ${PHYSICAL}`),
  ],
  goalies: [
    preset(
      "overview",
      "Overview",
      "Who saves the most goals above expected?",
      "gsax",
      "gp toi wins sa ga xga gsax sv_pct gaa hd_sv_pct",
    ),
    preset("war", "WAR", WAR_QUESTION, "war", "gp toi war xga ga gsax"),
    preset(
      "expected",
      "Expected",
      "Who beats the chances they face?",
      "gsax_per_100",
      "gp toi fa sa xga ga gsax gsax_per_100 xga_on_goal gsax_on_goal",
    ),
    preset(
      "danger",
      "Danger",
      "Who stops the best chances?",
      "hd_sv_pct",
      "gp toi hda hdga hd_sv_pct mda mdga md_sv_pct lda ld_sv_pct",
    ),
    preset(
      "record",
      "Record",
      "Who wins?",
      "wins",
      "gp starts wins losses ot_losses shutouts saves sv_pct gaa",
    ),
  ],
  teams: [
    preset(
      "overview",
      "Overview",
      "Who has the better of the chances?",
      "xgf_pct",
      "gp standings_points gf ga xgf xga xgf_pct cf_pct gax gsax pdo",
    ),
    preset(
      "standings",
      "Standings",
      "Who wins?",
      "standings_points wins",
      "gp wins losses ot_losses standings_points points_pct regulation_wins gf ga goal_diff",
    ),
    preset(
      "luck",
      "Luck",
      "Whose results have run ahead of their chances?",
      "goal_diff_above_expected",
      "gp goal_diff xg_diff goal_diff_above_expected gax gsax team_sh_pct sv_pct pdo",
    ),
    preset("possession", "Attempts", "Who takes most of the shots?", "cf_pct", POSSESSION),
    preset("danger", "Danger", "Who gets the best chances?", "hdf_pct", DANGER),
    physical(`gp ${PHYSICAL}`),
  ],
};

const SKATERS_WITHOUT_SHIFTS = [
  preset(
    "overview",
    "Overview",
    "Who creates goals?",
    "points",
    "gp goals assists primary_assists points shots sh_pct ixg gax ihd",
  ),
  preset("war", "WAR", WAR_QUESTION, "war", `gp war ${WAR_PARTS}`),
  shooting(`gp ${SHOOTING}`),
  physical(`gp ${PHYSICAL}`),
];

/** One id at every strength, so that it follows a change from the power play to the penalty kill. */
export const SPECIAL_PRESET = "special";

const special = <Sorts extends string, Columns extends string>(
  question: string,
  sorts: IdList<Sorts, ColumnId>,
  columns: IdList<Columns, ColumnId>,
) => preset<Sorts, Columns>(SPECIAL_PRESET, "Special teams", question, sorts, columns);

const GOALIE_RATES = "gp toi sa ga sv_pct hd_sv_pct gsax gsax_per60 xga_per60";

const SPECIAL_TEAMS: Record<Subject | "skatersWithoutShifts", Partial<Record<Strength, Preset>>> = {
  teams: {
    all: special(
      "Who has the best special teams?",
      "pp_pct",
      "gp pp_pct pp_chances pp_goals sh_goals_against pk_pct times_short pp_goals_against sh_goals",
    ),
    pp: special(
      "Who has the best power play?",
      "pp_pct",
      "gp pp_pct pp_chances pp_goals sh_goals_against toi gf_per60 xgf_per60 sf_per60 cf_per60",
    ),
    pk: special(
      "Who has the best penalty kill?",
      "pk_pct",
      "gp pk_pct times_short pp_goals_against sh_goals toi ga_per60 xga_per60 sa_per60 ca_per60",
    ),
  },
  skaters: {
    pp: special(
      "Who makes the most of power-play time?",
      "points_per60 points",
      "gp toi toi_per_game points_per60 points goals ixg_per60 gf_per60 xgf_per60 pp_points",
    ),
    pk: special(
      "Who gives up the least while killing penalties?",
      "xga_per60",
      "gp toi toi_per_game xga_per60 xga_per60_rel ga_per60 ca_per60 blocks sh_goals",
    ),
  },
  skatersWithoutShifts: {
    pp: special("Who scores on the power play?", "pp_points", "gp pp_points pp_goals shots sh_pct ixg gax"),
    pk: special(
      "Who scores while short-handed?",
      "sh_goals",
      "gp sh_goals points shots ixg blocks faceoff_pct",
    ),
  },
  goalies: {
    pp: special("Who stops the short-handed chances?", "sv_pct", GOALIE_RATES),
    pk: special("Who stops the most shots on the penalty kill?", "sv_pct", GOALIE_RATES),
  },
};

export function presetsFor(subject: Subject, hasShifts: boolean, strength?: Strength): Preset[] {
  const isUntimed = subject === "skaters" && !hasShifts;
  const special = strength && SPECIAL_TEAMS[isUntimed ? "skatersWithoutShifts" : subject][strength];
  return [...(isUntimed ? SKATERS_WITHOUT_SHIFTS : PRESETS[subject]), ...(special ? [special] : [])];
}
