const row = (cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;

/** One side's HTML report of a chart from the NHL fixture, in which a sweater is the end of a player's id. */
export function shiftReport(chart, teamId, { number = "0001", date = "Tuesday, October 10, 2023" } = {}) {
  const ours = chart.data.filter((shift) => shift.teamId === teamId);
  const players = [...new Set(ours.map((shift) => shift.playerId))].map((playerId) => [
    `<tr><td class="playerHeading + border">${playerId % 100} PLAYER, SOME</td></tr>`,
    row(["Shift #", "Per", "Start<br>Elapsed / Game", "End<br>Elapsed / Game", "Duration"]),
    ...ours
      .filter((shift) => shift.playerId === playerId)
      .map(({ period, startTime, endTime, duration }, at) =>
        row([
          at + 1,
          period === 4 ? "OT" : period,
          `${startTime} / 0:00`,
          endTime ? `${endTime}&nbsp;/ 0:00` : "&nbsp;",
          duration ?? "&nbsp;",
        ]),
      ),
    `<tr><td><table>${row([1, 7, "00:54", "06:19", "05:44"])}</table></td></tr>`,
  ]);
  const heading = `<table>${row([date])}${row([`Game ${number}`])}</table>`;
  return `<html><body>${heading}<table>${players.flat().join("\r\n")}</table></body></html>`;
}
