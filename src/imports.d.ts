// What the build makes of files that are not TypeScript: see scripts/build/plugins.js.
declare module '*.glsl' {
  const source: string;
  export default source;
}
declare module '*.css' {
  const source: string;
  export default source;
}
declare module '*.wasm' {
  const base64: string;
  export default base64;
}
