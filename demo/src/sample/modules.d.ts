declare module 'virtual:sample/*' {
  const sample: import('./types.ts').Sample;
  export default sample;
}
