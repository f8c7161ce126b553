import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";

export const metadata = { title: "Page not found" };

export default function NotFound() {
  return (
    <PageHeader
      eyebrow="Page not found"
      title="Wide of the net"
      lede="There is nothing at this address. If it names a player, team or game, that season may not be loaded here. Try the search at the top of the page."
    >
      <Link href="/" className="button">
        Go to the front page
      </Link>
    </PageHeader>
  );
}
