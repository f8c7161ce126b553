/** Forms of one given name that do not simply begin alike, as Alex and Alexander do. */
const FAMILIES = [
  "abigail abby abbey",
  "alexander alexandre alexandar aleksander aleksandr alexandr alex sasha",
  "alexei alexey aleksei aleksey alexi",
  "andrew andy drew",
  "andrei andrey",
  "anthony tony",
  "artem artyom artemi artemy",
  "charles charlie chuck",
  "daniel danny dan",
  "daniil danil daniyl",
  "david dave",
  "dmitri dmitry dmitriy dmitrij",
  "edward eddie ted teddy",
  "egor yegor",
  "elizabeth liz lizzie beth",
  "evgeni evgeny evgenii evgeniy yevgeni",
  "fedor fyodor",
  "frederick frederik freddy freddie",
  "gabrielle gabriella gabbie gabby",
  "gerald gerry",
  "jacob jakob jake",
  "james jim jimmy jamie",
  "john johnny jon jonathan jonny",
  "joseph joe joey",
  "katherine kathryn katie katy kate",
  "kenneth kenny",
  "madison madeline maddie maddy",
  "matthew mathew matt matty",
  "maxim maksim max",
  "michael mike mikey micheal",
  "nicholas nicolas nicklas nick nic",
  "nikolai nikolay",
  "patrick paddy",
  "rebecca becca becky",
  "richard rick ricky",
  "robert rob robby bob bobby",
  "samuel sam sammy",
  "sergei sergey",
  "stephen steven steve",
  "thomas tom tommy",
  "vasily vasili vasiliy",
  "vincent vinnie vinni",
  "vitali vitaly",
  "william will bill billy",
  "zachary zach zack zac",
].map((family) => family.split(" "));

const SHORTEST_STEM = 3;

/** Whether two given names, each as lower-case words, could be one person's: Pat and Patrick, JJ and John-Jason. */
export function sameGivenName(first: readonly string[], second: readonly string[]): boolean {
  const [short, long] = [first, second].sort((a, b) => a.join("").length - b.join("").length);
  const [one, other] = [short.join(""), long.join("")];
  if (one === "") return false;
  return (
    one === other ||
    (other.startsWith(one) && (one.length >= SHORTEST_STEM || one.length === 1)) ||
    one === long.map((word) => word[0]).join("") ||
    FAMILIES.some((family) => family.includes(one) && family.includes(other))
  );
}
