import { hash } from "node:crypto";

const PAGE_DATA = "self.__next_f.push(";

/**
 * A nonce that is sent twice is no secret. So a page that many will get has it replaced, in its policy, by the hashes
 * of the inline scripts that carry it. A script that the site did not write has no nonce, and gets no hash.
 */
export function withScriptHashes(html: string, policy: string): { html: string; policy: string } {
  const [source, nonce] = /'nonce-([^']+)'/.exec(policy) ?? [];
  if (!source) return { html, policy };
  // Odd places hold scripts. Their text never has a closing tag, as React escapes it.
  const parts = html.split(/(<script\b[^>]*>.*?<\/script>)/s);
  const scripts = parts.flatMap((part, at) => {
    const textAt = part.indexOf(">") + 1;
    const [tag, text] = [part.slice(0, textAt), part.slice(textAt, -"</script>".length)];
    return at % 2 === 1 && text && tag.includes(` nonce="${nonce}"`) ? { at, tag, text } : [];
  });

  // Next writes a page's data as dozens of scripts, whose hashes would overflow a proxy's room for headers.
  const data = scripts.filter(({ text }) => text.startsWith(PAGE_DATA));
  const last = data.at(-1);
  if (last) {
    last.text = data.map(({ text }) => text).join(";");
    for (const { at } of data) parts[at] = "";
    parts[last.at] = `${last.tag}${last.text}</script>`;
  }
  const hashes = scripts
    .filter(({ at }) => parts[at])
    .map(({ text }) => `'sha256-${hash("sha256", text, "base64")}'`);
  return { html: parts.join(""), policy: policy.replace(source, [...new Set(hashes)].join(" ")) };
}
