/** The pages below `/{league}/validation`, for the sub-navigation and the index. A study whose id is
 * a page's path has its finding shown there. */
export const VALIDATION_PAGES = [
  { path: "models", label: "Models", question: "Is it more accurate than other ways to value a shot?" },
  { path: "prediction", label: "Prediction", question: "Does it forecast goals better than past goals do?" },
  { path: "forecasts", label: "Odds", question: "Do the odds beat simpler forecasts?" },
  {
    path: "peers",
    label: "Other sites",
    question: "How does it compare with other sites' published numbers?",
  },
  { path: "war", label: "WAR", question: "Do players' wins add up, and do they last?" },
  { path: "ratings", label: "Ratings", question: "Do the player ratings say anything about next season?" },
  { path: "projections", label: "Projections", question: "Do players' projections come true?" },
  { path: "leaks", label: "Leaks", question: "Could any input be giving the result away?" },
  { path: "data", label: "Data", question: "What is missing from the data, and what was repaired?" },
] as const;
