/// <reference types="mdx" />

/** The bundler turns a font file into its address. */
declare module "*.woff2" {
  const address: string;
  export default address;
}

declare module "*.css";
