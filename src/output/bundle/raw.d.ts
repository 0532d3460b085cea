/** The text of a file, as both the build and vitest provide it. */
declare module '*?raw' {
  const text: string;
  export default text;
}
