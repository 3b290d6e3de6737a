/** Removes the directory that all paths among `names` share, and any root or `..` that remains. */
export function makeNamesRelative(names: readonly string[]): string[] {
  const paths = names.map((name) => name.split(/[/\\]/));
  const [first = [], ...others] = paths.filter((_, i) => names[i] !== '');
  let depth = 0;
  while (
    depth < first.length - 1 &&
    others.every((path) => depth < path.length - 1 && path[depth] === first[depth])
  )
    depth++;
  return paths.map((path) =>
    path
      .slice(depth)
      .join('/')
      .replace(/^(?:[A-Za-z]:\/|\.{0,2}\/)+/, ''),
  );
}
