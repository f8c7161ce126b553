/** Aborts on Ctrl-C, SIGTERM or a closed terminal. Only for a process whose event loop stays free. */
export function stopRequest(): AbortController {
  const request = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => request.abort());
  // npx runs commands through a shell, which dies of SIGTERM without passing it on.
  if (process.env.npm_command) {
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && request.abort(), 250).unref();
  }
  return request;
}
