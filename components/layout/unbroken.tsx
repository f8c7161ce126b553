/** Text in which an option (`--live`) or a season (`2023-24`) never breaks at its hyphen. */
export function Unbroken({ children }: { children: string }) {
  return children.split(/(--\S+|\d+-\d+)/).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <span key={at} className="whitespace-nowrap">
        {part}
      </span>
    ),
  );
}
