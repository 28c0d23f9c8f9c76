// The bundler copies such a file beside the page and gives its address.

declare module "*.wasm" {
  const address: string;
  export default address;
}

declare module "*.woff2" {
  const address: string;
  export default address;
}
